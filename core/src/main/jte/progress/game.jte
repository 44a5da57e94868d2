@import brainyard.progress.PlayedGame
@import brainyard.text.Message
@import brainyard.text.ProgressText
@import brainyard.web.progress.ProgressPages

@param ProgressPages.Recap page

!{var subject = page.subject();}
!{var game = page.game();}
!{var day = subject.day(game.playedAt());}
!{var rivals = Message.allOf(game.rivals().stream().map(PlayedGame.Rival::name).toList());}
!{var pages = subject.catalogue().named(game.game());}
@template.shell.meadow(title = pages.title(), style = "panel ending", body = @`
  <div class="heading-row">
    <a class="round" href="${subject.address()}" aria-label="${ProgressText.back()}">@template.shell.icon("i-back")</a>
    <div>
      <h1>${pages.summaryOf(game)}</h1>
      <p class="note">${game.rivals().isEmpty() ? ProgressText.gamePlayed(day, pages.title()) : ProgressText.gamePlayedAgainst(day, pages.title(), rivals)}</p>
    </div>
  </div>
  @if(page.tableKept() && !game.rivals().isEmpty())<a class="text-link" href="/t/${game.code()}">${ProgressText.gameSeeEveryone()}</a>@endif
  ${pages.recapOf(game)}
`)
