@import brainyard.river.Figure

@param String sentence

@template.shell.meadow(title = "Oh dear", style = "panel message", body = @`
  @template.shell.figure(Figure.GOOSE, "alarmed")
  <h1>Oh dear!</h1>
  <p>${sentence}</p>
  <a class="button" href="/">Go to the home page</a>
`)
