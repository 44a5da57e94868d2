@import brainyard.cards.Card
@import brainyard.player.DeckSummary
@import brainyard.text.DeckText
@import java.util.List

@param List<DeckSummary> decks

@template.shell.meadow(title = DeckText.shelfTitle(), style = "panel box form-page", body = @`
  <div class="heading-row">
    <a class="round" href="/play/guess" aria-label="${DeckText.shelfBack()}">@template.shell.icon("i-back")</a>
    <h1>${decks.isEmpty() ? DeckText.shelfHeadingWhenEmpty() : DeckText.shelfHeading()}</h1>
  </div>
  @if(decks.isEmpty())
    <ol class="example centred" aria-hidden="true">
      @for(int position = 1; position <= 4; position++)
        @template.cards.slot(position, position < 4 ? Card.DECK.get(position * 12) : null)
      @endfor
    </ol>
    <p>${DeckText.shelfIdea()}</p>
    <p>${DeckText.shelfMethod()}</p>
  @else
    @template.deck.list(decks)
  @endif
  <a class="button small ${decks.isEmpty() ? "" : "plain"}" href="/decks/new">@template.shell.icon("i-plus") ${DeckText.shelfAdd()}</a>
`)
