@import brainyard.river.RiverResult
@import brainyard.text.RiverText

@param RiverResult result

${result.solved() ? RiverText.summarySolved(result.helped(), result.moves(), result.par()) : RiverText.summaryLost(result.par())}
