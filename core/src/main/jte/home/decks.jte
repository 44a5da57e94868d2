@import brainyard.web.home.HomePage

@param HomePage page

<section class="panel box across" aria-labelledby="decks-title">
  <div class="box-head">
    <h2 id="decks-title">${page.anyCardDue() ? "Due today" : "No cards are due today"}</h2>
    <a class="text-link" href="/decks">All decks</a>
  </div>
  @template.deck.list(page.decksInSight())
</section>
