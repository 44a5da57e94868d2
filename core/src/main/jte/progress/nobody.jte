@import brainyard.river.Figure
@import brainyard.web.game.Catalogue

@param Catalogue catalogue

@template.shell.meadow(title = "My progress", style = "panel message", body = @`
  @template.shell.figure(Figure.FARMER)
  <h1>Nothing here yet</h1>
  <p>Play a game and your progress is kept here, with or without a name.</p>
  <a class="button" href="/">Choose a game</a>
  <a class="text-link" href="/players/new">I have played on another device</a>
`)
