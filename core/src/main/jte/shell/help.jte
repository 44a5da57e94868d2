@import brainyard.text.Message
@import gg.jte.Content

@param Object title
@param Content steps
@param Content keys

<dialog id="help" class="sheet" aria-labelledby="help-title">
  <form method="dialog" class="sheet-head">
    <h2 id="help-title">How to play ${Message.of(title)}</h2>
    <button class="round" aria-label="Close">@template.shell.icon("i-cross")</button>
  </form>
  <div class="sheet-body" tabindex="0" role="group" aria-label="Instructions">
    <ol class="steps"><template>${steps}</template></ol>
    <h3 class="for-keys">Keys</h3>
    <dl class="key-list for-keys">
      ${keys}
      <dt><kbd>Tab</kbd> <kbd>Enter</kbd></dt><dd>Go to a button, and press it</dd>
      <dt><kbd>M</kbd></dt><dd>Sound off or on</dd>
      <dt><kbd>?</kbd></dt><dd>This page</dd>
    </dl>
  </div>
</dialog>
