@import brainyard.guess.progress.Ladder
@import brainyard.guess.progress.Level
@import brainyard.guess.progress.Tip
@import brainyard.river.Figure
@import brainyard.text.CoachText
@import brainyard.web.guess.GuessProgress
@import brainyard.web.guess.ProgressWords

@param GuessProgress page

!{var tip = page.tip();}
<section class="panel box advice">
  <h2>${CoachText.heading()}</h2>
  <div class="advice-words">
    <p>
      @if(tip.isPresent())
        <b>${tip.get().finding()}</b> ${tip.get().advice()}
      @else
        ${CoachText.tooSoon(Tip.FEWEST_TRIES)}
      @endif
      @if(tip.map(Tip::suggestsPlaces).orElse(true))
        <a class="text-link" href="/farm-walk?player=${page.subject().player().id()}">${CoachText.farmWalk()}</a>
      @endif
    </p>
    @template.shell.figure(Figure.FARMER, "waving")
  </div>
  <form method="post" action="/train" class="stack">
    <input type="hidden" name="player" value="${page.subject().player().id()}">
    <select name="level" aria-label="${CoachText.level()}">
      @for(Level level : Ladder.LEVELS)
        <option value="${level.number()}" selected="${level.equals(page.next())}">${ProgressWords.level(level)}</option>
      @endfor
    </select>
    <button class="button small">${CoachText.train()}</button>
  </form>
</section>
