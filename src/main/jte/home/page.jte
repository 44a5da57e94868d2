@import brainyard.web.shell.GamePages
@import brainyard.web.home.HomePage
@import brainyard.web.shell.Html

@param HomePage page

@template.shell.meadow(title = "Two brain games", style = "home", bundle = "front", body = @`
  <h1>What shall we play today?</h1>
  @for(GamePages game : page.catalogue().pages())
    <section class="panel tile" aria-labelledby="${game.id()}-title">
      <div class="cover" aria-hidden="true">${Html.part(game, "cover", game)}</div>
      <div>
        <h2 id="${game.id()}-title">${game.title()}</h2>
        !{var waiting = page.unfinished().stream().filter(table -> table.game().equals(game.id()) && !table.finished()).findFirst();}
        @if(waiting.isPresent())
          <a class="note text-link" href="/t/${waiting.get().code()}">Carry on with your last game</a>
        @else
          <p class="note">${game.tagline()}</p>
        @endif
      </div>
      <a class="button" href="/play/${game.id()}" aria-label="Play ${game.title()}">Play</a>
    </section>
  @endfor
  @if(!page.unfinished().isEmpty())
    @template.home.unfinished(page)
  @endif
  @if(!page.decks().isEmpty())
    @template.home.decks(page.decks())
  @endif
  @template.home.puzzles()
  @template.home.coach(page.household())
  @template.home.join()
  @template.home.players(page.household())
`)
