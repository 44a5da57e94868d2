@import brainyard.household.Player
@import brainyard.progress.GuessReport
@import brainyard.progress.RiverReport
@import brainyard.web.guess.ProgressWords
@import brainyard.web.progress.Overview
@import brainyard.web.progress.ProgressPages
@import java.util.List

@param Overview page

!{var player = page.subject().player();}
!{var only = page.onlyDifficulty();}
!{var report = GuessReport.of(page.history(), only, page.chartsAll());}
@template.shell.meadow(title = player.name() + "’s progress", style = "progress", body = @`
  <div class="progress-head">
    <h1>${player.name()}’s progress</h1>
    <nav class="chips" aria-label="Players">
      @for(Player other : page.household().size() > 1 ? page.household() : List.<Player>of())
        <a class="chip" href="${ProgressPages.path(other)}" aria-current="${other.equals(player) ? "page" : null}">@template.shell.avatar(other.face())<span>${other.name()}</span></a>
      @endfor
      <a class="chip plain" href="${page.subject().address()}/settings">Settings</a>
    </nav>
  </div>
  @if(!page.history().whole())
    <p class="panel box filter">These figures come from the latest ${page.history().games().size()} games. Older ones are still under All games, and in the export.</p>
  @endif
  @if(only.isPresent())
    <p class="panel box filter">Showing only: <b>${ProgressWords.difficulty(only.get())}</b> <a class="text-link" href="${page.subject().address()}">Show everything</a></p>
  @endif
  <div class="progress-main">
    @if(report.isPresent())
      @template.progress.trend(page, report.get())
      @template.progress.heat(report.get())
      @template.progress.misses(report.get())
      @template.progress.bests(page)
    @else
      <section class="panel box">
        <h2>Guess What?</h2>
        <p>No games yet. After the first, you will see here how each game went, which positions stick, and why cards slip.</p>
      </section>
    @endif
    @if(!page.decks().isEmpty())
      <section class="panel box stack"><h2>Decks</h2>@template.deck.list(page.decks())</section>
    @endif
    @template.progress.river(page.subject(), RiverReport.of(page.history()))
  </div>
  <div class="progress-side">
    @template.progress.coach(page, report.flatMap(GuessReport::tip))
    @template.progress.days(page.days())
    @if(!player.hasLink() && !page.days().played().isEmpty())
      <section class="panel box">
        <h2>Keep this progress safe</h2>
        <p class="note">A private link brings it to a new device, or back to this one after its cookies are cleared.</p>
        <a class="text-link" href="${page.subject().address()}/settings#link">Make a private link</a>
      </section>
    @endif
    @if(!page.history().games().isEmpty())
      <section class="panel box">
        <h2>Latest games</h2>
        @template.progress.history(page.subject(), page.history().latestFirst(5))
        <a class="text-link" href="${page.subject().address()}/games">All games</a>
      </section>
    @endif
  </div>
`)
