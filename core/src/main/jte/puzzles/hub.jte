@import brainyard.river.puzzles.Campaign
@import brainyard.river.puzzles.Grade
@import brainyard.river.shelf.Shelf
@import brainyard.text.Words
@import brainyard.web.puzzles.Hub

@param Hub hub

@template.shell.meadow(title = "River puzzles", style = "hub", body = @`
  <header class="box-head">
    <h1>River puzzles</h1>
    @if(!hub.household().all().isEmpty())@template.puzzles.soloists(hub.household())@endif
  </header>
  @template.puzzles.campaign(hub)
  <section class="panel box stack">
    <h2>The daily puzzle</h2>
    @template.puzzles.streak(hub.dailies())
    <a class="button plain small" href="/daily/${hub.dailies().today().toString()}">Today’s puzzle</a>
  </section>
  <form class="panel box stack" method="post" action="/puzzles/play">
    <h2>A new puzzle</h2>
    <fieldset class="choices" aria-label="How hard?">
      @for(Grade grade : Grade.values())
        @template.shell.choice("source", "new/" + Words.slug(grade), "new/easy", Words.capitalised(Words.slug(grade)))
      @endfor
    </fieldset>
    @template.puzzles.ways(hub.household().duellists(), "plain small")
  </form>
  <section class="panel box stack">
    <h2>Make your own</h2>
    <p class="note">Choose the cast, the boat and the rules. Then play it, or send it to someone.</p>
    <a class="button plain small" href="/puzzles/maker">Puzzle maker</a>
  </section>
  @for(Campaign.Chapter chapter : Shelf.CAMPAIGN.chapters())
    @template.puzzles.chapter(chapter, hub)
  @endfor
`)
