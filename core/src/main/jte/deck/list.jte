@import brainyard.player.DeckSummary
@import brainyard.web.deck.DeckWords
@import java.util.List

@param List<DeckSummary> decks

<ul class="deck-list">
  @for(DeckSummary kept : decks)
    <li>
      <a href="${DeckWords.address(kept.id())}">
        <b>${kept.name()}</b>
        <small>${kept.owner().name()}: ${DeckWords.standing(kept)}</small>
      </a>
      @if(kept.due() > 0)
        <form method="post" action="${DeckWords.address(kept.id())}/review">
          <button class="button small" aria-label="Review ${kept.name()}">Review</button>
        </form>
      @endif
    </li>
  @endfor
</ul>
