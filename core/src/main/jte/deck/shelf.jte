@import brainyard.cards.Card
@import brainyard.player.DeckSummary
@import java.util.List

@param List<DeckSummary> decks

@template.shell.meadow(title = "Decks", style = "panel box form-page", body = @`
  <div class="heading-row">
    <a class="round" href="/play/guess" aria-label="Back to Guess What?">@template.shell.icon("i-back")</a>
    <h1>${decks.isEmpty() ? "Keep a deck" : "Your decks"}</h1>
  </div>
  @if(decks.isEmpty())
    <ol class="example centred" aria-hidden="true">
      @for(int position = 1; position <= 4; position++)
        @template.cards.slot(position, position < 4 ? Card.DECK.get(position * 12) : null)
      @endfor
    </ol>
    <p>Guess What? shuffles every time. A <b>deck</b> stays in one order, so that you can learn it for good, as magicians do.</p>
    <p>Learn four cards at a time. Each day, a review asks for the ones that are due.</p>
  @else
    @template.deck.list(decks)
  @endif
  <a class="button small ${decks.isEmpty() ? "" : "plain"}" href="/decks/new">@template.shell.icon("i-plus") New deck</a>
`)
