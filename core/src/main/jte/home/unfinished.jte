@import brainyard.store.TableListStore.Waiting
@import brainyard.text.Words
@import brainyard.web.home.HomePage

@param HomePage page

<section class="panel box unfinished across" aria-labelledby="unfinished-title">
  <h2 id="unfinished-title">Carry on playing</h2>
  <ul>
    @for(Waiting table : page.unfinished())
      <li>
        <a href="/t/${table.code()}">
          <span>
            <b>${page.catalogue().named(table.game()).title()}${table.finished() ? ": see who won" : ""}</b>
            @if(table.label().title().isPresent())<span class="title">${table.label().title().get()}</span>@endif
            <small>${table.names().isEmpty() || table.names().size() > 3 ? Words.count(table.names().size(), "player") : Words.list(table.names(), "and")}, ${page.ago(table.lastPlayed())}</small>
          </span>
          @template.shell.icon("i-go")
        </a>
      </li>
    @endfor
  </ul>
</section>
