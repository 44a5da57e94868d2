@import brainyard.text.ShellText
<div id="trouble" class="notice" role="alert" hidden
     data-saving="${ShellText.moveSaving()}" data-lost="${ShellText.moveLost()}" data-stale="${ShellText.moveStale()}">
  <p></p>
  <button type="button" class="button small">${ShellText.moveRetry()}</button>
</div>
