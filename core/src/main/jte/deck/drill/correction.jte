@import brainyard.deck.DrillMove
@import brainyard.deck.DrillView
@import brainyard.player.KeptDeck
@import brainyard.web.deck.DeckWords

@param KeptDeck kept
@param DrillView drill
@param DrillView.Verdict miss

<section id="correction" class="panel drill-board">
  <div class="felt">
    <div class="cue" aria-hidden="true"><b class="numeral">${miss.position()}</b>@template.cards.card(miss.card())</div>
  </div>
  <div class="drill-desk">
    <p class="slip">@template.shell.icon("i-cross") ${miss.answer().isPresent() ? "Wrong" : "Not this time"}</p>
    <h2>${DeckWords.truth(miss)}</h2>
    <p>${DeckWords.said(miss)} It will come up again.</p>
    @if(!kept.deck().note(miss.position()).isEmpty())<p class="own-note">${kept.deck().note(miss.position())}</p>@endif
    <button type="button" id="next" class="button" data-focus data-move="${DeckWords.request(drill, new DrillMove.Next())}">Next @template.shell.icon("i-go")</button>
  </div>
</section>
