@import brainyard.deck.Deck
@import brainyard.text.Words
@import brainyard.web.deck.DeckPages
@import brainyard.web.deck.DeckWords

@param DeckPages.Overview page

!{var kept = page.kept();}
!{var deck = kept.deck();}
!{String address = DeckWords.address(kept);}
@template.shell.meadow(title = deck.name(), style = "deck-page", body = @`
  <section class="panel box deck-head">
    <div class="heading-row">
      <a class="round" href="/decks" aria-label="Back to the decks">@template.shell.icon("i-back")</a>
      <div><h1>${deck.name()}</h1><p class="note">${kept.owner().name()}: ${DeckWords.standing(kept.summary())}</p></div>
    </div>
    <div class="deck-ways">
      @template.deck.next(kept)
      <a class="text-link" href="#practice">Drill it your way</a>
    </div>
    @template.shell.complaint(page.error())
  </section>
  @template.deck.map(kept)
  @template.deck.practice(kept, page.practice())
  <details class="panel box fold deck-settings">
    <summary>Rename, copy or delete</summary>
    <div class="stack">
      <form method="post" action="${address}/name" class="one-line">
        <input name="name" value="${deck.name()}" aria-label="Name of the deck" required maxlength="${Deck.LONGEST_NAME}" autocomplete="off">
        <button class="button plain small">Rename</button>
      </form>
      <textarea readonly rows="4" aria-label="The order as text" data-selects-all>${deck.order().toString()}</textarea>
      @template.shell.deletion(
        action = address + "/delete",
        name = deck.name(),
        kind = "deck",
        loss = "Its notes and " + Words.count(deck.answers(), "answer") + " go too.")
    </div>
  </details>
`)
