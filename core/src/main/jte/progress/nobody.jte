@import brainyard.river.Figure
@import brainyard.text.ProgressText
@import brainyard.text.ShellText
@import brainyard.web.game.Catalogue

@param Catalogue catalogue

@template.shell.meadow(title = ShellText.myProgress(), style = "panel message", body = @`
  @template.shell.figure(Figure.FARMER)
  <h1>${ProgressText.nobodyHeading()}</h1>
  <p>${ProgressText.nobodyNote()}</p>
  <a class="button" href="/">${ShellText.chooseGame()}</a>
  <a class="text-link" href="/players/new">${ShellText.playedElsewhere()}</a>
`)
