@import brainyard.text.Message
@import gg.jte.Content

@param String id
@param Object question
@param Object words
@param Object stay
@param Content go

<%-- Asks before something that cannot be undone. The way back comes first, and so takes the focus. --%>
<dialog id="${id}" class="sheet narrow" aria-labelledby="${id}-title">
  <form method="post" class="sheet-body stack">
    <h2 id="${id}-title">${Message.of(question)}</h2>
    <p>${Message.of(words)}</p>
    <button class="button small" formmethod="dialog">${Message.of(stay)}</button>
    ${go}
  </form>
</dialog>
