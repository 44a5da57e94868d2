@import brainyard.guess.progress.Ladder
@import brainyard.guess.progress.Level
@import brainyard.guess.progress.Tip
@import brainyard.river.Figure
@import brainyard.web.guess.GuessProgress
@import brainyard.web.guess.ProgressWords

@param GuessProgress page

!{var tip = page.tip();}
<section class="panel box advice">
  <h2>The farmer’s tip</h2>
  <div class="advice-words">
    <p>
      @if(tip.isPresent())
        <b>${tip.get().finding()}</b> ${tip.get().advice()}
      @else
        I will have a tip for you once you have made ${Tip.FEWEST_TRIES} tries at the difficulty that you are playing.
      @endif
      @if(tip.map(Tip::suggestsPlaces).orElse(true))
        <a class="text-link" href="/farm-walk?player=${page.subject().player().id()}">Take the farm walk</a>
      @endif
    </p>
    @template.shell.figure(Figure.FARMER, "waving")
  </div>
  <form method="post" action="/train" class="stack">
    <input type="hidden" name="player" value="${page.subject().player().id()}">
    <select name="level" aria-label="Level">
      @for(Level level : Ladder.LEVELS)
        <option value="${level.number()}" selected="${level.equals(page.next())}">Level ${level.number()}: ${ProgressWords.settings(level.settings())}</option>
      @endfor
    </select>
    <button class="button small">Train</button>
  </form>
</section>
