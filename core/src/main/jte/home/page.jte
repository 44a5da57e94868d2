@import brainyard.text.HomeText
@import brainyard.web.game.GamePages
@import brainyard.web.home.HomePage

@param HomePage page

@template.shell.meadow(title = HomeText.title(), style = "home", bundle = "front", body = @`
  <h1>${HomeText.heading()}</h1>
  @for(GamePages<?, ?> game : page.catalogue().pages())
    @template.home.tile(game, page.lastUnfinished(game))
  @endfor
  @template.home.players(page.household())
  @template.home.join()
  @if(!page.decks().isEmpty())
    @template.home.decks(page)
  @endif
  @template.home.puzzles()
  @template.home.coach(page.household())
  @if(!page.unfinished().isEmpty())
    @template.home.unfinished(page)
  @endif
`)
