@import brainyard.progress.Played
@import brainyard.web.shell.Html
@import brainyard.web.progress.ProgressPage
@import java.util.List

@param ProgressPage page
@param List<Played<?>> games

<ol class="history">
  @for(Played<?> game : games)
    !{var pages = page.catalogue().named(game.game());}
    <li>
      <a href="${page.address(game)}">
        <span><small>${page.day(game.playedAt())}, ${pages.title()}</small> ${Html.part(pages, "summary", game.result())}</span>
        @template.shell.icon("i-go")
      </a>
    </li>
  @endfor
</ol>
