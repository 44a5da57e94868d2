@import brainyard.deck.Ask
@import brainyard.player.KeptDeck
@import brainyard.text.DrillText
@import brainyard.text.Words
@import brainyard.web.deck.DeckWords
@import brainyard.web.deck.PracticeForm

@param KeptDeck kept

!{var form = PracticeForm.of(kept);}
<form method="post" action="${DeckWords.address(kept)}/practice">
  @for(Ask ask : form.asks())<input type="hidden" name="ask" value="${Words.slug(ask)}">@endfor
  <input type="hidden" name="from" value="${form.from()}">
  <input type="hidden" name="to" value="${form.to()}">
  <input type="hidden" name="seconds" value="${form.seconds()}">
  <button class="button small ${kept.upToDate() ? "" : "plain"}">${DrillText.summaryAgain()}</button>
</form>
