@import brainyard.web.guess.GuessProgress
@import brainyard.web.guess.ProgressWords
@param GuessProgress page

@if(page.only().isPresent())
  <p class="panel box filter">Showing only: <b>${ProgressWords.difficulty(page.only().get())}</b> <a class="text-link" href="${page.subject().address()}">Show everything</a></p>
@endif
