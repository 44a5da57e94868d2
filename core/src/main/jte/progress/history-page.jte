@import brainyard.web.progress.ProgressPages

@param ProgressPages.Listing page

!{var excerpt = page.excerpt();}
!{var history = excerpt.latestFirst();}
!{String title = page.subject().player().name() + "’s games";}
@template.shell.meadow(title = title, style = "panel box form-page", body = @`
  <div class="heading-row">
    <a class="round" href="${page.subject().address()}" aria-label="Back to progress">@template.shell.icon("i-back")</a>
    <h1>${title}</h1>
  </div>
  @if(history.isEmpty())
    <p>No games yet. <a class="text-link" href="/">Choose a game</a></p>
  @else
    @template.progress.history(page.subject(), history)
    <nav class="box-head" aria-label="Pages">
      @if(excerpt.page() > 1)<a class="text-link" href="?page=${excerpt.page() - 1}">Newer</a>@endif
      <p class="note">Page ${excerpt.page()} of ${excerpt.pages()}</p>
      @if(excerpt.page() < excerpt.pages())<a class="text-link" href="?page=${excerpt.page() + 1}">Older</a>@endif
    </nav>
  @endif
`)
