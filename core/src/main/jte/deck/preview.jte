@import brainyard.text.DeckText
@import brainyard.web.deck.DeckDraft
@import brainyard.web.deck.DeckWords

@param DeckDraft draft

<div id="preview" class="stack">
  @for(var question : draft.questions())
    @template.deck.doubt(question)
  @endfor
  !{var fault = draft.fault().filter(sentence -> !draft.inDoubt());}
  !{var waiting = draft.inDoubt() ? DeckText.previewInDoubt() : DeckText.previewEmpty();}
  <p id="reading" class="${fault.isPresent() ? "form-error" : "reading"}" role="status">${fault.orElse(draft.order().map(DeckWords::reading).orElse(waiting))}</p>
  @if(draft.order().isPresent())
    <ol class="spread" dir="ltr" aria-label="${DeckText.previewOrder()}">
      @for(int position = 1; position <= draft.order().get().size(); position++)
        @template.cards.slot(position, draft.order().get().at(position))
      @endfor
    </ol>
  @endif
  @if(!draft.skipped().isEmpty())
    <div class="note">
      <b>${DeckText.previewSkipped()}</b>
      <ul>@for(var skipped : draft.skipped())<li>${skipped}</li>@endfor</ul>
    </div>
  @endif
</div>
