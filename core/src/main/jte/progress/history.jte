@import brainyard.progress.PlayedGame
@import brainyard.text.ProgressText
@import brainyard.web.game.Subject
@import java.util.List

@param Subject subject
@param List<PlayedGame<?>> games

<ol class="history">
  @for(PlayedGame<?> game : games)
    !{var pages = subject.catalogue().named(game.game());}
    <li>
      <a href="${subject.address(game)}">
        <span><small>${ProgressText.gamePlayed(subject.day(game.playedAt()), pages.title())}</small> ${pages.summaryOf(game)}</span>
        @template.shell.icon("i-go")
      </a>
    </li>
  @endfor
</ol>
