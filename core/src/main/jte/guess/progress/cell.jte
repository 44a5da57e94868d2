@import brainyard.guess.progress.Tally
@import brainyard.text.GuessText
@import brainyard.text.Message

@param Message label
@param Tally tally

<li>
  <span>${label}</span>
  @if(tally.tries() == 0)
    <b class="untried"><span aria-hidden="true">–</span><span class="unseen">${GuessText.heatUntried()}</span></b>
  @else
    <b class="warmth-${Math.max(0, Math.min(4, (tally.percent() - 30) / 14))}" title="${GuessText.heatShare(tally.right(), tally.tries())}">${GuessText.percent(tally.percent())}</b>
  @endif
</li>
