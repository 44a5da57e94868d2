@import brainyard.progress.PlayedGame
@import brainyard.web.progress.Subject
@import brainyard.web.shell.Html
@import java.util.List

@param Subject subject
@param List<PlayedGame<?>> games

<ol class="history">
  @for(PlayedGame<?> game : games)
    !{var pages = subject.catalogue().named(game.game());}
    <li>
      <a href="${subject.address(game)}">
        <span><small>${subject.day(game.playedAt())}, ${pages.title()}</small> ${Html.part(pages, "summary", game.result())}</span>
        @template.shell.icon("i-go")
      </a>
    </li>
  @endfor
</ol>
