@import brainyard.game.TableEvent
@import brainyard.guess.GuessView
@import brainyard.text.GuessText
@import brainyard.web.game.TablePage
@import brainyard.web.guess.GuessScreen
@import brainyard.web.guess.GuessWords
@import java.util.Optional

@param TablePage<GuessView> page
@param String id

!{var table = page.table();}
!{var patience = page.untilMayAdvance();}
!{boolean beginning = GuessScreen.awaitsFirstDeal(table) && !page.deserted() && !(table.hosted() && table.mine(table.state().dealer()));}
<div id="waiting-${id}" class="waiting" data-live data-look-again-in="${patience.isZero() ? null : String.valueOf(patience.toMillis())}">
  @if(beginning || (!table.awaited().isEmpty() && !page.onlyPlayer()))
    <p>${!beginning ? GuessWords.waiting(page) : table.hosted() ? GuessText.waitingAllReady() : GuessText.waitingHost()}</p>
    @if(!patience.isZero() && (beginning || !table.awaited().stream().allMatch(table::mine)))
      <p class="note">${GuessText.waitingPatience()}</p>
    @elseif(patience.isZero() && table.seats().stream().anyMatch(seat -> seat.n() > 0))
      <button type="button" id="advance-${id}" class="button small ${beginning ? "" : "plain"}"
              data-direction="${page.request(new TableEvent.Advance(Optional.of(table.state().apart().orElseThrow().step())))}">${beginning ? GuessText.advanceFirstDeal() : GuessWords.advance(table.state())}</button>
    @endif
  @endif
</div>
