@import brainyard.guess.GuessView
@import brainyard.web.guess.GuessWords
@param GuessView.ShownCard last

<%-- With a device each, the last answer to come in ends the game, so the others have not seen its card yet. --%>
<div class="last-try">
  @template.cards.card(last.card())
  <div>
    <h2>The last card</h2>
    <p>${GuessWords.whereItSat(last)}@if(last.guess() != null) <b>${last.right() ? "You were right! +1" : "You said the " + last.guess().spoken() + ". −1"}</b>@endif</p>
  </div>
</div>
