@param String action
@param Object name
@param String kind
@param Object loss

<button type="button" class="button danger small" data-opens="delete">Delete this ${kind}</button>
@template.shell.confirmation(id = "delete", question = "Delete " + name + "?", words = loss + " This cannot be undone.", stay = "Keep the " + kind, go = @`
  <button class="button danger small" formaction="${action}">Delete for good</button>
`)
