@import brainyard.game.Doing
@import brainyard.game.TableEvent
@import brainyard.river.RiverView
@import brainyard.web.table.TablePage

@param TablePage<RiverView> page

<%-- What keeps the result from those who have played, and what they can do about it. --%>
!{var table = page.table();}
!{var patience = page.untilMayStopWaiting();}
!{boolean unfinished = !table.awaited().isEmpty();}
<div class="waiting">
  <p>
    @if(unfinished)Waiting for ${page.awaited()}.@elseif(table.seated() && table.hosted())Now challenge someone to beat that!@endif
    Everyone’s crossings stay secret until the end.
  </p>
  @if(!patience.isZero())
    <p class="note" data-look-again-in="${patience.toMillis()}">The host can end the game. If nobody moves for 3 days, so can you.</p>
  @elseif((unfinished || !table.hosted()) && table.seats().stream().anyMatch(seat -> seat.is(Doing.DONE)))
    <button type="button" id="open-end" class="button plain small" data-opens="end">End the game</button>
    @template.shell.confirmation(id = "end", question = "End the game now?", stay = "Keep waiting", words = "Nobody else can join, and whoever has not finished loses.", go = @`
      <button id="end-now" class="button danger small" formmethod="dialog" data-direction="${page.request(new TableEvent.End())}">End it and show the result</button>
    `)
  @endif
  @if(table.seated())<a class="text-link" href="/puzzles">Play a puzzle meanwhile</a>@endif
</div>
