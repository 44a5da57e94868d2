@import brainyard.web.deck.DeckDraft
@import brainyard.web.deck.DeckWords

@param DeckDraft draft

<div id="preview" class="stack">
  @for(var question : draft.questions())
    @template.deck.doubt(question)
  @endfor
  !{var fault = draft.fault().filter(sentence -> !draft.inDoubt());}
  !{String waiting = draft.inDoubt() ? "Choose above or mend the text, and your cards will show here." : "Your cards will show here.";}
  <p id="reading" class="${fault.isPresent() ? "form-error" : "reading"}" role="status">${fault.orElse(draft.order().map(DeckWords::reading).orElse(waiting))}</p>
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
