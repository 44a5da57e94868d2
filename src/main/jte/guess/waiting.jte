@import brainyard.game.TableEvent
@import brainyard.guess.GuessView
@import brainyard.web.table.TablePage
@import brainyard.web.guess.GuessWords
@import java.util.Optional

@param TablePage<GuessView> page
@param String id

!{var view = page.table().state();}
!{var patience = page.untilMayStopWaiting();}
<div id="waiting-${id}" class="waiting" data-live data-look-again-in="${patience.isZero() ? null : String.valueOf(patience.toMillis())}">
  @if(!page.table().awaited().isEmpty() && !page.onlyPlayer())
    <p>${GuessWords.waiting(page)}</p>
    @if(!patience.isZero() && !page.table().awaited().stream().allMatch(page.table()::mine))
      <p class="note">The host can move the game on. After 5 minutes, so can you.</p>
    @elseif(patience.isZero() && page.table().seats().stream().anyMatch(seat -> seat.n() > 0))
      <button type="button" id="advance-${id}" class="button plain small"
              data-direction="${page.request(new TableEvent.Advance(Optional.of(view.apart().orElseThrow().step())))}">${GuessWords.advance(view)}</button>
    @endif
  @endif
</div>
