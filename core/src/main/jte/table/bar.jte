@import gg.jte.Content

@param boolean separate
@param Content middle

<header class="bar">
  <button type="button" id="open-leave" class="round" data-opens="leave" aria-label="Leave or give up">@template.shell.icon("i-back")</button>
  ${middle}
  @if(separate)
    <button type="button" id="open-players" class="round" data-opens="players" aria-label="Players and invitation">@template.shell.icon("i-players")</button>
  @endif
  <button type="button" id="open-help" class="round" data-opens="help" aria-label="How to play, and keys" aria-keyshortcuts="?">@template.shell.icon("i-help")</button>
  @template.shell.mute()
</header>
