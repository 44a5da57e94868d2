@import brainyard.text.GuessText
@import brainyard.web.guess.GuessProgress
@import brainyard.web.guess.ProgressWords
@param GuessProgress page

@if(page.only().isPresent())
  <p class="panel box filter">${GuessText.progressOnly(ProgressWords.difficulty(page.only().get()))} <a class="text-link" href="${page.subject().address()}">${GuessText.progressEverything()}</a></p>
@endif
