@import brainyard.progress.PlayedGame
@import brainyard.text.Words
@import brainyard.web.progress.ProgressPages

@param ProgressPages.Recap page

!{var subject = page.subject();}
!{var game = page.game();}
!{var pages = subject.catalogue().named(game.game());}
@template.shell.meadow(title = pages.title(), style = "panel ending", body = @`
  <div class="heading-row">
    <a class="round" href="${subject.address()}" aria-label="Back to progress">@template.shell.icon("i-back")</a>
    <div>
      <h1>${pages.summaryOf(game)}</h1>
      <p class="note">
        ${subject.day(game.playedAt())}, ${pages.title()}
        @if(!game.rivals().isEmpty())against ${Words.list(game.rivals().stream().map(PlayedGame.Rival::name).toList(), "and")}@endif
      </p>
    </div>
  </div>
  @if(page.tableKept() && !game.rivals().isEmpty())<a class="text-link" href="/t/${game.code()}">See how everyone did</a>@endif
  ${pages.recapOf(game)}
`)
