@import brainyard.web.cards.CardArt

@template.shell.preload("wood.svg")
@template.shell.preload("back.svg")
@template.shell.later(CardArt.DRAWINGS)
@template.guess.help()
