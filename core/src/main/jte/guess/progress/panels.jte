@import brainyard.text.GuessText
@import brainyard.web.guess.GuessProgress
@param GuessProgress page

@if(page.report().isPresent())
  !{var report = page.report().get();}
  @template.guess.progress.trend(page, report)
  @template.guess.progress.heat(report)
  @template.guess.progress.misses(report)
  @template.guess.progress.bests(page.bests())
@else
  <section class="panel box">
    <h2>${GuessText.title()}</h2>
    <p>${GuessText.progressEmpty()}</p>
  </section>
@endif
