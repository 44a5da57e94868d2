@import brainyard.river.Figure

@param String typed

@template.shell.meadow(title = "Join by code", style = "panel message", body = @`
  @template.shell.figure(Figure.GOOSE, "alarmed")
  <h1>No game has this code</h1>
  <p><label for="code">Check the code, and try again.</label></p>
  <form class="retype" action="/join">@template.table.code(typed)</form>
  <a class="text-link" href="/">Go to the home page</a>
`)
