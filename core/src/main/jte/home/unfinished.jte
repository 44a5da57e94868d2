@import brainyard.table.Waiting
@import brainyard.text.HomeText
@import brainyard.web.home.HomePage

@param HomePage page

<section class="panel box unfinished across" aria-labelledby="unfinished-title">
  <h2 id="unfinished-title">${HomeText.unfinishedHeading()}</h2>
  <ul>
    @for(Waiting table : page.unfinished())
      !{var game = page.catalogue().named(table.game()).title();}
      <li>
        <a href="/t/${table.code()}">
          <span>
            <b>${table.finished() ? HomeText.unfinishedSeeResult(game) : game}</b>
            @if(table.label().title().isPresent())<span class="title">${table.label().title().get()}</span>@endif
            <small>${page.whoAndWhen(table)}</small>
          </span>
          @template.shell.icon("i-go")
        </a>
      </li>
    @endfor
  </ul>
</section>
