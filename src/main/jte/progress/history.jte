@import brainyard.progress.Played
@import brainyard.web.shell.Html
@import brainyard.web.progress.Subject
@import java.util.List

@param Subject subject
@param List<Played<?>> games

<ol class="history">
  @for(Played<?> game : games)
    !{var pages = subject.catalogue().named(game.game());}
    <li>
      <a href="${subject.address(game)}">
        <span><small>${subject.day(game.playedAt())}, ${pages.title()}</small> ${Html.part(pages, "summary", game.result())}</span>
        @template.shell.icon("i-go")
      </a>
    </li>
  @endfor
</ol>
