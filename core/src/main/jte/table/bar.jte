@import brainyard.text.TableText
@import gg.jte.Content

@param boolean separate
@param Content middle

<header class="bar">
  <button type="button" id="open-leave" class="round" data-opens="leave" aria-label="${TableText.barLeave()}">@template.shell.icon("i-back")</button>
  ${middle}
  @if(separate)
    <button type="button" id="open-players" class="round" data-opens="players" aria-label="${TableText.barPlayers()}">@template.shell.icon("i-players")</button>
  @endif
  <button type="button" id="open-help" class="round" data-opens="help" aria-label="${TableText.barHelp()}" aria-keyshortcuts="?">@template.shell.icon("i-help")</button>
  @template.shell.mute()
</header>
