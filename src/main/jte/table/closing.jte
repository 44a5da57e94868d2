@import brainyard.game.TableEvent
@import brainyard.web.table.TablePage

@param TablePage<?> page

<%-- The host's button that closes the table, named for what closing would bring about. --%>
!{var table = page.table();}
!{String close = page.request(new TableEvent.Close());}
@if(table.seats().isEmpty())
  <button type="button" id="close" class="button plain small" data-direction="${close}">Cancel this game</button>
@elseif(page.onlyPlayer())
  <button type="button" id="close" class="button plain small" data-direction="${close}">${table.awaited().isEmpty() ? "Finish without a rival" : "Play on my own"}</button>
  <p class="note">Then nobody else can join.</p>
@elseif(table.awaited().isEmpty())
  <button type="button" id="close" class="button small" data-direction="${close}">Show the result</button>
  <p class="note">Everyone here has played. This ends the game.</p>
@else
  <button type="button" id="close" class="button plain small" data-direction="${close}">Everyone is here</button>
  <p class="note">Then nobody else can join.</p>
@endif
