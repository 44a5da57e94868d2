@import brainyard.text.HomeText
@import brainyard.web.home.HomePage

@param HomePage page

<section class="panel box across" aria-labelledby="decks-title">
  <div class="box-head">
    <h2 id="decks-title">${page.anyCardDue() ? HomeText.decksDue() : HomeText.decksNoneDue()}</h2>
    <a class="text-link" href="/decks">${HomeText.decksAll()}</a>
  </div>
  @template.deck.list(page.decksInSight())
</section>
