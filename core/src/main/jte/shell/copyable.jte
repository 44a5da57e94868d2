@import brainyard.text.Message
@import brainyard.text.ShellText
@param Object text
@param Object label
@param Object action

<textarea readonly rows="2" aria-label="${Message.of(label)}" data-selects-all>${Message.of(text)}</textarea>
<button type="button" class="button plain small" data-copies data-copied="${ShellText.copyDone()}" data-not-copied="${ShellText.copyAgain()}">${Message.of(action)}</button>
