@param String action
@param String name
@param String kind
@param String loss

<%-- Asks before a player, or something of theirs, is deleted. The way back comes first, and so takes the focus. --%>
<dialog id="delete" class="sheet narrow" aria-labelledby="delete-title">
  <form method="post" action="${action}" class="sheet-body stack">
    <h2 id="delete-title">Delete ${name}?</h2>
    <p>${loss} This cannot be undone.</p>
    <button class="button small" formmethod="dialog">Keep the ${kind}</button>
    <button class="button danger small">Delete for good</button>
  </form>
</dialog>
