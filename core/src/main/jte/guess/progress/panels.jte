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
    <h2>Guess What?</h2>
    <p>No games yet. After the first, you will see here how each game went, which positions stick, and why cards slip.</p>
  </section>
@endif
