@import brainyard.river.Figure
@import brainyard.text.ShellText
@import brainyard.text.TableText

@param String typed

@template.shell.meadow(title = TableText.codeTitle(), style = "panel message", body = @`
  @template.shell.figure(Figure.GOOSE, "alarmed")
  <h1>${TableText.codeUnknown()}</h1>
  <p><label for="code">${TableText.codeCheck()}</label></p>
  <form class="retype" action="/join">@template.table.code(typed)</form>
  <a class="text-link" href="/">${ShellText.goHome()}</a>
`)
