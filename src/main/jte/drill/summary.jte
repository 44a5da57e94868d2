@import brainyard.deck.DrillView
@import brainyard.player.KeptDeck
@import brainyard.river.Figure
@import brainyard.web.deck.DeckWords
@import brainyard.web.guess.ProgressWords

@param KeptDeck kept
@param DrillView drill

!{var score = drill.score();}
<section id="summary" class="panel message" data-cheer="${score.answered() > 0 && score.missed().isEmpty()}">
  @template.shell.figure(figure = Figure.GOOSE, mood = score.right() > 0 ? "happy" : "")
  <h2 tabindex="-1" data-focus>${DeckWords.score(score)}</h2>
  <p>@if(score.answered() > 0)${ProgressWords.seconds(score.millis() / 1000.0 / score.answered())} for each answer. @endif${DeckWords.standing(kept)}.</p>
  @if(!score.missed().isEmpty())
    <p class="note">These slipped:</p>
    <ol class="spread" aria-label="Missed cards">
      @for(int position : score.missed())@template.cards.slot(position, kept.deck().order().at(position))@endfor
    </ol>
  @endif
  @template.deck.next(kept)
  @if(kept.study().latestPractice().isPresent())
    @template.drill.again(kept)
  @endif
  <a class="text-link" href="${DeckWords.address(kept)}">See the map</a>
</section>
