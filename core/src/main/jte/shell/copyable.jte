@import brainyard.text.ShellText
@import brainyard.text.Wording
@param Wording text
@param Wording label
@param Wording action

<textarea readonly rows="2" dir="auto" aria-label="${label}" data-selects-all>${text}</textarea>
<button type="button" class="button plain small" data-copies data-copied="${ShellText.copyDone()}" data-not-copied="${ShellText.copyAgain()}">${action}</button>
