@import brainyard.guess.GuessResult
@import brainyard.text.GuessText
@import brainyard.web.guess.GuessWords
@import brainyard.web.guess.ProgressWords

@param GuessResult result

${GuessText.historySummary(result.complete(), ProgressWords.difficulty(result.difficulty()), GuessWords.score(result.points()))}
