@import brainyard.web.shell.GamePages
@import brainyard.web.home.HomePage

@param HomePage page

@template.shell.meadow(title = "Two brain games", style = "home", bundle = "front", body = @`
  <h1>What shall we play today?</h1>
  @for(GamePages game : page.catalogue().pages())
    @template.home.tile(game, page.lastUnfinished(game))
  @endfor
  <div class="invitations across">
    @template.home.puzzles()
    @template.home.join()
    @template.home.coach(page.household())
  </div>
  @if(!page.unfinished().isEmpty())
    @template.home.unfinished(page)
  @endif
  @if(!page.decks().isEmpty())
    @template.home.decks(page.decks())
  @endif
  @template.home.players(page.household())
`)
