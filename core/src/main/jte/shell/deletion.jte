@import brainyard.text.Message
@import brainyard.text.ShellText
@import brainyard.text.Wording
@import java.util.List
@param String action
@param Wording name
@param String kind
@param Wording loss

<%-- The kind is "player" or "deck", and the loss says in whole sentences what else goes. --%>
<button type="button" class="button danger small" data-opens="delete">${ShellText.deleteOpen(kind)}</button>
@template.shell.confirmation(
  id = "delete",
  question = ShellText.deleteQuestion(name),
  words = Message.sentences(List.of(loss, ShellText.deleteWarning())),
  stay = ShellText.deleteKeep(kind),
  go = @`<button class="button danger small" formaction="${action}">${ShellText.deleteConfirm()}</button>`)
