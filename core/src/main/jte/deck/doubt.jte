@import brainyard.order.Doubt
@import brainyard.text.DeckText
@import brainyard.web.deck.DoubtForm

@param DoubtForm.Question question

!{boolean card = question.doubt().kind() == Doubt.Kind.CARD;}
!{String field = question.field();}
!{String answer = question.answer().orElse("");}
<fieldset id="${field}" class="doubt">
  <legend>${question.doubt().sentence()}</legend>
  @if(question.doubt().kind() == Doubt.Kind.SLIP)
    <label class="tick"><input type="checkbox" name="${field}" value="${DoubtForm.SKIP}" checked="${question.answer().isPresent()}"> ${DeckText.doubtLeaveOut()}</label>
  @else
    <div class="choices">
      @template.shell.choice(field, DoubtForm.COUNT, answer, card ? DeckText.doubtCard() : DeckText.doubtPositions())
      @template.shell.choice(field, DoubtForm.SKIP, answer, card ? DeckText.doubtNote() : DeckText.doubtNotes())
    </div>
  @endif
</fieldset>
