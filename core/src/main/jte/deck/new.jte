@import brainyard.deck.Deck
@import brainyard.deck.KnownOrder
@import brainyard.text.Words
@import brainyard.web.cards.CardArt
@import brainyard.web.deck.NewDeckPages
@import brainyard.web.shell.Drawings

@param NewDeckPages.Page page

!{var draft = page.draft();}
@template.shell.meadow(title = "New deck", style = "panel box new-deck", body = @`
  @template.shell.later(Drawings.ICONS)
  @template.shell.later(CardArt.DRAWINGS)
  <div class="heading-row">
    <a class="round" href="/decks" aria-label="Back to the decks">@template.shell.icon("i-back")</a>
    <h1>New deck</h1>
  </div>
  <form id="new-deck" method="post" action="/decks/new">
    <div class="stack">
      <nav class="chips" aria-label="Ready-made orders">
        <a class="chip plain" href="${page.addressFrom("shuffle")}">A new shuffle</a>
        @for(KnownOrder known : KnownOrder.values())
          <a class="chip plain" href="${page.addressFrom(Words.slug(known))}">${known.title()}</a>
        @endfor
      </nav>
      <label class="labelled">
        <span><b>Or your own order</b> <small>top card first</small></span>
        <textarea id="order" name="order" rows="5" spellcheck="false" autocomplete="off" autocapitalize="off" placeholder="4C 2H 7D, or A♠ 10♥, or ace of spades…">${draft.text()}</textarea>
      </label>
      <button type="button" id="bring-back" class="button plain small" hidden>Bring back my own order</button>
      <div class="chips">
        <label class="button plain small">Open a file<input id="order-file" type="file" accept=".txt,.csv,.tsv,.md,.json,text/*"></label>
        <label class="tick"><input type="checkbox" name="reversed" checked="${draft.reversed()}"> Reverse it</label>
      </div>
      <details class="fold">
        <summary>Tap the cards in</summary>
        <div class="tapping">
          @template.cards.picker(request = null, rankOnly = false, label = "The next card")
          <button type="button" id="take-back" class="button plain small" data-repeatable>Take the last one back</button>
        </div>
      </details>
    </div>
    <div class="stack">
      @template.deck.preview(draft)
      <div class="two-fields">
        <label class="labelled"><b>Name of the deck</b><input name="name" value="${draft.name()}" placeholder="My deck" maxlength="${Deck.LONGEST_NAME}" autocomplete="off"></label>
        <label class="labelled"><b>Who learns it?</b><input name="player" value="${draft.player()}" placeholder="Player 1" list="known-players" autocomplete="off"></label>
        @template.http.known(page.players())
      </div>
      <button id="keep" class="button" name="keep" value="${draft.order().map(Object::toString).orElse("")}" disabled="${draft.order().isEmpty()}">Keep this deck</button>
    </div>
  </form>
  <p id="announcer" class="unseen" role="status"></p>
`)
