@import brainyard.river.RiverView
@import brainyard.text.RiverText
@import brainyard.web.game.TablePage

@param TablePage<RiverView> page

<%-- What keeps the result from those who have played, and what they can do about it. --%>
!{var table = page.table();}
<div class="waiting">
  <p>
    @if(!table.awaited().isEmpty())${RiverText.waitingFor(table.awaited().size(), page.awaited())}@elseif(table.seated() && table.hosted())${RiverText.waitingChallenge()}@endif
    ${RiverText.waitingSecret()}
  </p>
  @if(!page.mayEnd())<p class="note">${RiverText.waitingWhoCanEnd()}</p>@endif
  @if(table.seated())<a class="text-link" href="/puzzles">${RiverText.waitingMeanwhile()}</a>@endif
</div>
@if(!table.seated() && !table.open())@template.river.story(table.state().puzzle())@endif
