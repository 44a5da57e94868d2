@import brainyard.deck.DrillView
@import brainyard.player.KeptDeck
@import brainyard.river.Figure
@import brainyard.text.DrillText
@import brainyard.text.TimeWords
@import brainyard.web.deck.DeckWords

@param KeptDeck kept
@param DrillView drill

!{var score = drill.score();}
<section id="summary" class="panel message" data-cheer="${score.answered() > 0 && score.missed().isEmpty()}">
  @template.shell.figure(figure = Figure.GOOSE, mood = score.right() > 0 ? "happy" : "")
  @if(drill.endsAt().filter(end -> !kept.now().toInstant().isBefore(end)).isPresent())<p class="note">${DrillText.summaryTimeUp()}</p>@endif
  <h2 tabindex="-1" data-focus>${DeckWords.score(score)}</h2>
  <p>@if(score.answered() > 0)${DrillText.summaryPace(TimeWords.seconds(score.millis() / 1000.0 / score.answered()))} @endif${DrillText.summaryStanding(DeckWords.standing(kept.summary()))}</p>
  @if(!score.missed().isEmpty())
    <p class="note">${DrillText.summarySlipped(score.missed().size())}</p>
    <ol class="spread" aria-label="${DrillText.summaryMissed()}">
      @for(int position : score.missed())@template.cards.slot(position, kept.deck().order().at(position))@endfor
    </ol>
  @endif
  @template.deck.next(kept)
  @if(kept.study().latestPractice().isPresent())
    @template.deck.drill.again(kept)
  @endif
  <a class="button small ${kept.upToDate() && kept.study().latestPractice().isEmpty() ? "" : "plain"}" href="${DeckWords.address(kept)}">${DrillText.summaryWholeDeck()}</a>
</section>
