@import brainyard.guess.GuessView
@import brainyard.text.GuessText
@param GuessView.ShownCard last

<%-- With a device each, the last answer to come in ends the game, so the others have not seen its card yet. --%>
<div class="last-try">
  @template.cards.card(last.card())
  <div>
    <h2>${GuessText.endingLastCard()}</h2>
    <p>${GuessText.endingLastCardWas(last.card().spoken(), GuessText.pileLetter(last.pile()), last.position())}@if(last.guess() != null) <b>${last.right() ? GuessText.endingLastRight() : GuessText.endingLastWrong(last.guess().spoken())}</b>@endif</p>
  </div>
</div>
