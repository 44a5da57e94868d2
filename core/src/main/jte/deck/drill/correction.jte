@import brainyard.deck.DrillMove
@import brainyard.deck.DrillView
@import brainyard.player.KeptDeck
@import brainyard.text.DrillText
@import brainyard.text.Message
@import brainyard.web.deck.DeckWords
@import java.util.List

@param KeptDeck kept
@param DrillView drill
@param DrillView.Verdict miss

<section id="correction" class="panel drill-board">
  <div class="felt">
    <div class="cue" aria-hidden="true"><b class="numeral">${miss.position()}</b>@template.cards.card(miss.card())</div>
  </div>
  <div class="drill-desk">
    <p class="slip">@template.shell.icon("i-cross") ${miss.answer().isPresent() ? DrillText.missWrong() : DrillText.missPassed()}</p>
    <h2>${DeckWords.truth(miss)}</h2>
    <p>${Message.sentences(List.of(DeckWords.said(miss), DrillText.missReturns()))}</p>
    @if(!kept.deck().note(miss.position()).isEmpty())<p class="own-note">${kept.deck().note(miss.position())}</p>@endif
    <button type="button" id="next" class="button" data-focus data-move="${DeckWords.request(drill, new DrillMove.Next())}">${DrillText.missNext()} @template.shell.icon("i-go")</button>
  </div>
</section>
