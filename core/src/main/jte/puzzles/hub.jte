@import brainyard.river.puzzles.Campaign
@import brainyard.river.puzzles.Grade
@import brainyard.river.shelf.Shelf
@import brainyard.text.MakerText
@import brainyard.text.PuzzlesText
@import brainyard.text.Words
@import brainyard.web.puzzles.Hub

@param Hub hub

@template.shell.meadow(title = PuzzlesText.title(), style = "hub", body = @`
  <header class="box-head">
    <h1>${PuzzlesText.title()}</h1>
    @if(!hub.household().all().isEmpty())@template.puzzles.soloists(hub.household())@endif
  </header>
  @template.puzzles.campaign(hub)
  <section class="panel box stack">
    <h2>${PuzzlesText.dailyTitle()}</h2>
    @template.puzzles.streak(hub.dailies())
    <a class="button plain small" href="/daily/${hub.dailies().today().toString()}">${PuzzlesText.dailyToday()}</a>
  </section>
  <form class="panel box stack" method="post" action="/puzzles/play">
    <h2>${PuzzlesText.freshTitle()}</h2>
    <fieldset class="choices" aria-label="${PuzzlesText.freshGrades()}">
      @for(Grade grade : Grade.values())
        @template.shell.choice("source", "new/" + Words.slug(grade), "new/easy", PuzzlesText.freshGrade(grade))
      @endfor
    </fieldset>
    @template.puzzles.ways(hub.household().duellists(), "plain small")
  </form>
  <section class="panel box stack">
    <h2>${PuzzlesText.ownTitle()}</h2>
    <p class="note">${PuzzlesText.ownExplanation()}</p>
    <a class="button plain small" href="/puzzles/maker">${MakerText.title()}</a>
  </section>
  @for(Campaign.Chapter chapter : Shelf.CAMPAIGN.chapters())
    @template.puzzles.chapter(chapter, hub)
  @endfor
`)
