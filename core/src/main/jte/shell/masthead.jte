@import brainyard.river.Figure
@import brainyard.text.ShellText

<header class="masthead">
  <a class="logo" href="/" aria-label="${ShellText.logoLabel()}">
    @template.shell.figure(Figure.CABBAGE, "happy")
    <span>${ShellText.logo()}</span>
  </a>
  <a class="round pill" href="/progress">@template.shell.icon("i-chart")<span>${ShellText.myProgress()}</span></a>
  @template.shell.mute()
</header>
