@import brainyard.deck.Deck
@import brainyard.deck.KnownOrder
@import brainyard.text.DeckText
@import brainyard.text.PlayerText
@import brainyard.text.Words
@import brainyard.web.cards.CardArt
@import brainyard.web.deck.NewDeckPages
@import brainyard.web.shell.Drawings

@param NewDeckPages.Page page

!{var draft = page.draft();}
@template.shell.meadow(title = DeckText.formTitle(), style = "panel box new-deck", body = @`
  @template.shell.later(Drawings.ICONS)
  @template.shell.later(CardArt.DRAWINGS)
  <div class="heading-row">
    <a class="round" href="/decks" aria-label="${DeckText.backToShelf()}">@template.shell.icon("i-back")</a>
    <h1>${DeckText.formTitle()}</h1>
  </div>
  <form id="new-deck" method="post" action="/decks/new" data-added="${DeckText.formAdded("%1")}">
    <div class="stack">
      <nav class="chips" aria-label="${DeckText.formReadyMade()}">
        <a class="chip plain" href="${page.addressFrom("shuffle")}">${DeckText.formShuffle()}</a>
        @for(KnownOrder known : KnownOrder.values())
          <a class="chip plain" href="${page.addressFrom(Words.slug(known))}">${known.title()}</a>
        @endfor
      </nav>
      <label class="labelled">
        <span><b>${DeckText.formOwnOrder()}</b> <small>${DeckText.formOwnOrderNote()}</small></span>
        <textarea id="order" name="order" rows="5" dir="ltr" spellcheck="false" autocomplete="off" autocapitalize="off" placeholder="${DeckText.formExample()}">${draft.text()}</textarea>
      </label>
      <button type="button" id="bring-back" class="button plain small" hidden>${DeckText.formBringBack()}</button>
      <div class="chips">
        <label class="button plain small">${DeckText.formOpenFile()}<input id="order-file" type="file" accept=".txt,.csv,.tsv,.md,.json,text/*"></label>
        <label class="tick"><input type="checkbox" name="reversed" checked="${draft.reversed()}"> ${DeckText.formReverse()}</label>
      </div>
      <details class="fold">
        <summary>${DeckText.formTapIn()}</summary>
        <div class="tapping">
          @template.cards.picker(request = null, rankOnly = false, label = DeckText.formNextCard())
          <button type="button" id="take-back" class="button plain small" data-repeatable>${DeckText.formTakeBack()}</button>
        </div>
      </details>
    </div>
    <div class="stack">
      @template.deck.preview(draft)
      <div class="two-fields">
        <label class="labelled"><b>${DeckText.nameLabel()}</b><input name="name" value="${draft.name()}" placeholder="${DeckText.defaultName()}" maxlength="${Deck.LONGEST_NAME}" autocomplete="off"></label>
        <label class="labelled"><b>${DeckText.formLearner()}</b><input name="player" value="${draft.player()}" placeholder="${PlayerText.unnamed(1)}" list="known-players" autocomplete="off"></label>
        @template.http.known(page.players())
      </div>
      <button id="keep" class="button" name="keep" value="${draft.order().map(Object::toString).orElse("")}" disabled="${draft.order().isEmpty()}">${DeckText.formKeep()}</button>
    </div>
  </form>
  <p id="announcer" class="unseen" role="status"></p>
`)
