@import brainyard.order.Doubt
@import brainyard.web.deck.DoubtForm

@param DoubtForm.Question question

!{boolean card = question.doubt().kind() == Doubt.Kind.CARD;}
!{String field = question.field();}
!{String answer = question.answer().orElse("");}
<fieldset id="${field}" class="doubt">
  <legend>${question.doubt().sentence()}</legend>
  @if(question.doubt().kind() == Doubt.Kind.SLIP)
    <label class="tick"><input type="checkbox" name="${field}" value="${DoubtForm.SKIP}" checked="${question.answer().isPresent()}"> Leave it out</label>
  @else
    <div class="choices">
      @template.shell.choice(field, DoubtForm.COUNT, answer, card ? "This is a card" : "These are positions")
      @template.shell.choice(field, DoubtForm.SKIP, answer, card ? "This is a note" : "These are notes")
    </div>
  @endif
</fieldset>
