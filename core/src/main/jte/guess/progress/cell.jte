@import brainyard.guess.progress.Tally

@param String label
@param Tally tally

<li>
  <span>${label}</span>
  @if(tally.tries() == 0)
    <b class="untried"><span aria-hidden="true">–</span><span class="unseen">not tried</span></b>
  @else
    <b class="warmth-${Math.max(0, Math.min(4, (tally.percent() - 30) / 14))}" title="${tally.right()} of ${tally.tries()}">${tally.percent()}%</b>
  @endif
</li>
