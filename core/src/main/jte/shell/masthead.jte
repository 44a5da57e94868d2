@import brainyard.river.Figure

<header class="masthead">
  <a class="logo" href="/" aria-label="Brainyard, home">
    @template.shell.figure(Figure.CABBAGE, "happy")
    <span>Brain<span>yard</span></span>
  </a>
  <a class="round pill" href="/progress">@template.shell.icon("i-chart")<span>My progress</span></a>
  @template.shell.mute()
</header>
