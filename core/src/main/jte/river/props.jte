@import brainyard.river.RiverView
@import brainyard.web.game.TablePage
@import brainyard.web.river.RiverArt

@param TablePage<RiverView> page

@template.shell.preload("scenery-wide.svg", "(orientation: landscape)")
@template.shell.preload("scenery-tall.svg", "(orientation: portrait)")
@template.shell.preload("wave.svg")
@template.shell.later(RiverArt.drawings(page.table().state().puzzle()))
@template.river.instructions(page.game().title(), page.table().state().puzzle())
