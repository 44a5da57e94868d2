@import brainyard.text.Wording
@import gg.jte.Content

@param String id
@param Wording question
@param Wording words
@param Wording stay
@param Content go

<%-- Asks before something that cannot be undone. The way back comes first, and so takes the focus. --%>
<dialog id="${id}" class="sheet narrow" aria-labelledby="${id}-title">
  <form method="post" class="sheet-body stack">
    <h2 id="${id}-title">${question}</h2>
    <p>${words}</p>
    <button class="button small" formmethod="dialog">${stay}</button>
    ${go}
  </form>
</dialog>
