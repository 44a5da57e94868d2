@import brainyard.player.DeckSummary
@import brainyard.text.DeckText
@import brainyard.web.deck.DeckWords
@import java.util.List

@param List<DeckSummary> decks

<ul class="deck-list">
  @for(DeckSummary kept : decks)
    <li>
      <a href="${DeckWords.address(kept.id())}">
        <b>${kept.name()}</b>
        <small>${DeckWords.ownerAndStanding(kept)}</small>
      </a>
      @if(kept.due() > 0)
        <form method="post" action="${DeckWords.address(kept.id())}/review">
          <button class="button small" aria-label="${DeckText.shelfReviewNamed(kept.name())}">${DeckText.shelfReview()}</button>
        </form>
      @endif
    </li>
  @endfor
</ul>
