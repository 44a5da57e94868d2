@import brainyard.game.TableEvent
@import brainyard.web.game.TablePage

@param TablePage<?> page

@template.shell.confirmation(id = "end", question = "End the game now?", words = "It ends for everyone, even if they have not finished.", stay = "Carry on", go = @`
  <button id="end-now" class="button danger small" formmethod="dialog" data-direction="${page.request(new TableEvent.End())}">End it and show the result</button>
`)
