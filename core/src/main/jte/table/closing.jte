@import brainyard.game.TableEvent
@import brainyard.text.TableText
@import brainyard.web.game.TablePage

@param TablePage<?> page

<%-- The host's button that closes the table, named for what closing would bring about. --%>
!{var table = page.table();}
!{String close = page.request(new TableEvent.Close());}
@if(page.deserted())
  <button type="button" id="close" class="button plain small" data-direction="${close}">${TableText.closeCancel()}</button>
@elseif(page.onlyPlayer())
  !{boolean played = table.awaited().isEmpty();}
  <button type="button" id="open-alone" class="button plain small" data-opens="alone">${played ? TableText.closeFinishAlone() : TableText.closePlayAlone()}</button>
  @template.shell.confirmation(id = "alone", question = played ? TableText.closeFinishAloneQuestion() : TableText.closePlayAloneQuestion(), words = TableText.closeAloneWarning(), stay = TableText.closeWait(), go = @`
    <button id="close-alone" class="button danger small" formmethod="dialog" data-direction="${close}">${TableText.closeConfirm()}</button>
  `)
@elseif(table.awaited().isEmpty())
  <button type="button" id="close" class="button small" data-direction="${close}">${TableText.closeShowResult()}</button>
  <p class="note">${TableText.closeShowResultNote()}</p>
@else
  <button type="button" id="close" class="button plain small" data-direction="${close}">${TableText.closeAllHere()}</button>
  <p class="note">${TableText.closeAllHereNote()}</p>
@endif
