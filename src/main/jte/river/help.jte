@import brainyard.river.RiverGame
@import brainyard.web.shell.GamePages

@param GamePages game

@template.river.instructions(game.title(), RiverGame.USUAL.puzzle())
