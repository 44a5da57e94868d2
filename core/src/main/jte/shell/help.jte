@import brainyard.text.ShellText
@import brainyard.text.Wording
@import gg.jte.Content

@param Wording title
@param Content steps
@param Content keys

<dialog id="help" class="sheet" aria-labelledby="help-title">
  <form method="dialog" class="sheet-head">
    <h2 id="help-title">${ShellText.helpTitle(title)}</h2>
    <button class="round" aria-label="${ShellText.helpClose()}">@template.shell.icon("i-cross")</button>
  </form>
  <div class="sheet-body" tabindex="0" role="group" aria-label="${ShellText.helpInstructions()}">
    <ol class="steps"><template>${steps}</template></ol>
    <h3 class="for-keys">${ShellText.helpKeys()}</h3>
    <dl class="key-list for-keys">
      ${keys}
      <dt>${ShellText.helpPressKeys()}</dt><dd>${ShellText.helpPress()}</dd>
      <dt>${ShellText.helpMuteKey()}</dt><dd>${ShellText.helpMute()}</dd>
      <dt><kbd>?</kbd></dt><dd>${ShellText.helpThisPage()}</dd>
    </dl>
  </div>
</dialog>
