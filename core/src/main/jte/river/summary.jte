@import brainyard.river.RiverResult
@import brainyard.text.Words

@param RiverResult result

<b>${result.solved() ? "Crossed in " + Words.count(result.moves(), "move") : "Lost"}</b>${result.helped() && result.solved() ? " with help" : ""}, par ${result.par()}
