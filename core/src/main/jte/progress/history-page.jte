@import brainyard.text.ProgressText
@import brainyard.text.ShellText
@import brainyard.web.progress.ProgressPages

@param ProgressPages.Listing page

!{var excerpt = page.excerpt();}
!{var history = excerpt.latestFirst();}
!{var title = ProgressText.gamesTitle(page.subject().player().name());}
@template.shell.meadow(title = title, style = "panel box form-page", body = @`
  <div class="heading-row">
    <a class="round" href="${page.subject().address()}" aria-label="${ProgressText.back()}">@template.shell.icon("i-back")</a>
    <h1>${title}</h1>
  </div>
  @if(history.isEmpty())
    <p>${ProgressText.gamesNone()} <a class="text-link" href="/">${ShellText.chooseGame()}</a></p>
  @else
    @template.progress.history(page.subject(), history)
    <nav class="box-head" aria-label="${ProgressText.gamesPages()}">
      @if(excerpt.page() > 1)<a class="text-link" href="?page=${excerpt.page() - 1}">${ProgressText.gamesNewer()}</a>@endif
      <p class="note">${ProgressText.gamesPage(excerpt.page(), excerpt.pages())}</p>
      @if(excerpt.page() < excerpt.pages())<a class="text-link" href="?page=${excerpt.page() + 1}">${ProgressText.gamesOlder()}</a>@endif
    </nav>
  @endif
`)
