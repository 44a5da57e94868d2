@import brainyard.river.RiverView
@import brainyard.web.game.TablePage

@param TablePage<RiverView> page

<%-- What keeps the result from those who have played, and what they can do about it. --%>
!{var table = page.table();}
<div class="waiting">
  <p>
    @if(!table.awaited().isEmpty())Waiting for ${page.awaited()}.@elseif(table.seated() && table.hosted())Now challenge someone to beat that!@endif
    Everyone’s crossings stay secret until the end.
  </p>
  @if(!page.mayEnd())<p class="note">The host can end the game. If nobody moves for 3 days, so can you.</p>@endif
  @if(table.seated())<a class="text-link" href="/puzzles">Play a puzzle meanwhile</a>@endif
</div>
@if(!table.seated() && !table.open())@template.river.story(table.state().puzzle())@endif
