@import brainyard.web.deck.DeckDraft
@import brainyard.web.deck.DeckWords

@param DeckDraft draft

<div id="preview" class="stack">
  <p id="reading" class="${draft.fault().isPresent() ? "form-error" : "reading"}" role="status">${draft.fault().orElse(draft.order().map(DeckWords::reading).orElse("Your cards will show here."))}</p>
  @if(draft.order().isPresent())
    <ol class="spread" aria-label="The order">
      @for(int position = 1; position <= draft.order().get().size(); position++)
        @template.cards.slot(position, draft.order().get().at(position))
      @endfor
    </ol>
  @endif
  @if(!draft.skipped().isEmpty())
    <div class="note">
      <b>Not read as cards</b>
      <ul>@for(String skipped : draft.skipped())<li>${skipped}</li>@endfor</ul>
    </div>
  @endif
</div>
