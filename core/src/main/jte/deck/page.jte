@import brainyard.deck.Deck
@import brainyard.text.DeckText
@import brainyard.text.Message
@import brainyard.web.deck.DeckPages
@import brainyard.web.deck.DeckWords

@param DeckPages.Overview page

!{var kept = page.kept();}
!{var deck = kept.deck();}
!{String address = DeckWords.address(kept);}
@template.shell.meadow(title = Message.verbatim(deck.name()), style = "deck-page", body = @`
  <section class="panel box deck-head">
    <div class="heading-row">
      <a class="round" href="/decks" aria-label="${DeckText.backToShelf()}">@template.shell.icon("i-back")</a>
      <div><h1>${deck.name()}</h1><p class="note">${DeckWords.ownerAndStanding(kept.summary())}</p></div>
    </div>
    <div class="deck-ways">
      @template.deck.next(kept)
      <a class="text-link" href="#practice">${DeckText.practiceTitle()}</a>
    </div>
    @template.shell.complaint(page.error())
  </section>
  @template.deck.map(kept)
  @template.deck.practice(kept, page.practice())
  <details class="panel box fold deck-settings">
    <summary>${DeckText.settingsTitle()}</summary>
    <div class="stack">
      <form method="post" action="${address}/name" class="one-line">
        <input name="name" value="${deck.name()}" aria-label="${DeckText.nameLabel()}" required maxlength="${Deck.LONGEST_NAME}" autocomplete="off">
        <button class="button plain small">${DeckText.settingsRename()}</button>
      </form>
      <textarea readonly rows="4" dir="ltr" aria-label="${DeckText.settingsAsText()}" data-selects-all>${deck.order().toString()}</textarea>
      @template.shell.deletion(
        action = address + "/delete",
        name = Message.verbatim(deck.name()),
        kind = "deck",
        loss = DeckText.settingsLoss(deck.answers()))
    </div>
  </details>
`)
