@import brainyard.web.cards.CardArt
@import brainyard.web.game.TablePage

@param TablePage<?> page

@template.shell.preload("wood.svg")
@template.shell.preload("back.svg")
@template.shell.later(CardArt.DRAWINGS)
@template.guess.help(page.game().title())
