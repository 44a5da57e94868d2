@import brainyard.text.ShellText
<button type="button" id="mute" class="round" data-mute aria-label="${ShellText.mute()}" aria-pressed="false" aria-keyshortcuts="M">
  @template.shell.icon("i-sound")
  @template.shell.icon("i-muted")
</button>
