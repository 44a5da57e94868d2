@import brainyard.game.TableEvent
@import brainyard.text.TableText
@import brainyard.web.game.TablePage

@param TablePage<?> page

@template.shell.confirmation(id = "end", question = TableText.endQuestion(), words = TableText.endWarning(), stay = TableText.endStay(), go = @`
  <button id="end-now" class="button danger small" formmethod="dialog" data-direction="${page.request(new TableEvent.End())}">${TableText.endConfirm()}</button>
`)
