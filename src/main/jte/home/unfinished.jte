@import brainyard.game.Words
@import brainyard.store.TableStore.Unfinished
@import brainyard.web.home.HomePage

@param HomePage page

<section class="panel box unfinished across" aria-labelledby="unfinished-title">
  <h2 id="unfinished-title">Carry on playing</h2>
  <ul>
    @for(Unfinished table : page.unfinished())
      <li>
        <a href="/t/${table.code()}">
          <span>
            <b>${page.catalogue().named(table.game()).title()}${table.finished() ? ": see who won" : ""}</b>
            @if(table.label().title().isPresent())<span class="title">${table.label().title().get()}</span>@endif
            <small>${table.players().isEmpty() || table.players().size() > 3 ? Words.count(table.players().size(), "player") : Words.list(table.players(), "and")}, ${page.ago(table.lastPlayed())}</small>
          </span>
          @template.shell.icon("i-go")
        </a>
      </li>
    @endfor
  </ul>
</section>
