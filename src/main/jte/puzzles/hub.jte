@import brainyard.game.Words
@import brainyard.puzzles.Campaign
@import brainyard.puzzles.Grade
@import brainyard.shelf.Shelf
@import brainyard.web.puzzles.PuzzlePages

@param PuzzlePages.Hub hub

@template.shell.meadow(title = "River puzzles", style = "hub", body = @`
  <h1>River puzzles@if(!hub.names().get(0).isEmpty()) <small>for ${hub.names().get(0)}</small>@endif</h1>
  <section class="panel box stack">
    <h2>The daily puzzle</h2>
    @template.puzzles.streak(hub.dailies())
    <a class="button small" href="/daily/${hub.dailies().today().toString()}">Today’s puzzle</a>
  </section>
  <form class="panel box stack fresh" method="post" action="/puzzles/play">
    <h2>A puzzle that nobody has seen</h2>
    <fieldset class="choices" aria-label="Level">
      @for(Grade grade : Grade.values())
        @template.setup.choice("source", "new/" + Words.slug(grade), "new/easy", Words.capitalised(Words.slug(grade)))
      @endfor
    </fieldset>
    @template.puzzles.ways(hub.names(), "plain small")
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
