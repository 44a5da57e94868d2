@import brainyard.game.TableEvent
@import brainyard.web.game.TablePage

@param TablePage<?> page

<%-- The host's button that closes the table, named for what closing would bring about. --%>
!{var table = page.table();}
!{String close = page.request(new TableEvent.Close());}
@if(page.deserted())
  <button type="button" id="close" class="button plain small" data-direction="${close}">Cancel this game</button>
@elseif(page.onlyPlayer())
  !{String action = table.awaited().isEmpty() ? "Finish without a rival" : "Play on my own";}
  <button type="button" id="open-alone" class="button plain small" data-opens="alone">${action}</button>
  @template.shell.confirmation(id = "alone", question = action + "?", words = "Then nobody else can join, even with a link that you have sent.", stay = "Wait for a rival", go = @`
    <button id="close-alone" class="button danger small" formmethod="dialog" data-direction="${close}">Yes, close the game</button>
  `)
@elseif(table.awaited().isEmpty())
  <button type="button" id="close" class="button small" data-direction="${close}">Show the result</button>
  <p class="note">Everyone here has played. This ends the game.</p>
@else
  <button type="button" id="close" class="button plain small" data-direction="${close}">Everyone is here</button>
  <p class="note">Then nobody else can join.</p>
@endif
