@import brainyard.guess.GuessResult
@import brainyard.web.guess.GuessWords
@import brainyard.web.guess.ProgressWords

@param GuessResult result

<b>${GuessWords.score(result.points())}</b> with ${ProgressWords.difficulty(result.difficulty())}${result.complete() ? "" : " (not finished)"}
