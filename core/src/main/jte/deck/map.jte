@import brainyard.cards.CardOrRank
@import brainyard.deck.CardRecord
@import brainyard.deck.Strength
@import brainyard.player.KeptDeck
@import brainyard.text.Words
@import brainyard.web.deck.DeckWords

@param KeptDeck kept

!{var deck = kept.deck();}
<section class="panel box stack" aria-labelledby="map-title">
  <h2 id="map-title">How well you know it</h2>
  <ul class="strengths">
    @for(Strength strength : Strength.values())
      <li class="${Words.slug(strength)}">@template.deck.mark(strength)<b>${deck.count(strength)}</b> ${Words.slug(strength)}</li>
    @endfor
  </ul>
  <ol class="deck-map" aria-label="Map of the deck">
    @for(int position = 1; position <= deck.order().size(); position++)
      !{var strength = deck.record(position).strength();}
      <li>
        <a class="${Words.slug(strength)}" href="${DeckWords.address(kept)}/lessons/${position}" aria-label="${position}, ${deck.order().at(position).spoken()}: ${Words.slug(strength)}">
          <span>${position} @template.deck.mark(strength)</span>
          @template.cards.name(CardOrRank.of(deck.order().at(position)))
        </a>
      </li>
    @endfor
  </ol>
  <p class="note">Slow is over ${CardRecord.QUICK_MILLIS / 1000} seconds. Shaky is a miss in the last two answers. Choose a card for its note and its record.</p>
</section>
