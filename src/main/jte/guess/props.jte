@import brainyard.web.table.TablePage
@import brainyard.web.guess.CardArt

@param TablePage<?> page

@template.shell.preload("wood.svg")
@template.shell.preload("back.svg")
@template.shell.later(CardArt.DRAWINGS)
@template.guess.help(page.game())
