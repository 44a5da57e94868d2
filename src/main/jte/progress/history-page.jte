@import brainyard.web.progress.ProgressPage

@param ProgressPage page

@template.shell.meadow(title = "History", style = "panel box form-page", body = @`
  <div class="heading-row">
    <a class="round" href="${page.address()}" aria-label="Back to progress">@template.shell.icon("i-back")</a>
    <h1>${page.player().name()}’s games</h1>
  </div>
  @template.progress.history(page, page.latest((page.page() - 1) * ProgressPage.GAMES_ON_A_PAGE, ProgressPage.GAMES_ON_A_PAGE))
  <nav class="box-head" aria-label="Pages">
    @if(page.page() > 1)<a class="text-link" href="?page=${page.page() - 1}">Newer</a>@endif
    <p class="note">Page ${page.page()} of ${page.pages()}</p>
    @if(page.page() < page.pages())<a class="text-link" href="?page=${page.page() + 1}">Older</a>@endif
  </nav>
`)
