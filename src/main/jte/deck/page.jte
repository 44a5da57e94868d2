@import brainyard.deck.Deck
@import brainyard.game.Words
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
      <div><h1>${deck.name()}</h1><p class="note">${kept.owner().name()}: ${DeckWords.standing(kept)}</p></div>
    </div>
    @template.deck.next(kept)
    @template.shell.complaint(page.error())
  </section>
  @template.deck.map(kept)
  @template.deck.practice(kept)
  <details class="panel box fold deck-settings">
    <summary>Rename, copy or delete</summary>
    <div class="stack">
      <form method="post" action="${address}/name" class="one-line">
        <input name="name" value="${deck.name()}" aria-label="Name of the deck" required maxlength="${Deck.LONGEST_NAME}" autocomplete="off">
        <button class="button plain small">Rename</button>
      </form>
      <textarea readonly rows="4" aria-label="The order as text" data-selects-all>${deck.order().toString()}</textarea>
      <button type="button" class="button danger small" data-opens="delete">Delete this deck</button>
    </div>
  </details>
  <dialog id="delete" class="sheet narrow" aria-labelledby="delete-title">
    <form method="post" action="${address}/delete" class="sheet-body stack">
      <h2 id="delete-title">Delete ${deck.name()}?</h2>
      <p>Its notes and ${Words.count(deck.records().stream().mapToInt(record -> record.answers()).sum(), "answer")} go too. This cannot be undone.</p>
      <button class="button small" formmethod="dialog">Keep the deck</button>
      <button class="button danger small">Delete for good</button>
    </form>
  </dialog>
`)
