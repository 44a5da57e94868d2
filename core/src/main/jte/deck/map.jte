@import brainyard.cards.CardOrRank
@import brainyard.deck.CardRecord
@import brainyard.deck.Strength
@import brainyard.player.KeptDeck
@import brainyard.text.DeckText
@import brainyard.text.Words
@import brainyard.web.deck.DeckWords

@param KeptDeck kept

!{var deck = kept.deck();}
<section class="panel box stack" aria-labelledby="map-title">
  <h2 id="map-title">${DeckText.mapTitle()}</h2>
  <ul class="strengths">
    @for(Strength strength : Strength.values())
      <li class="${Words.slug(strength)}">@template.deck.mark(strength)${DeckText.mapCount(deck.count(strength), strength)}</li>
    @endfor
  </ul>
  <ol class="deck-map" dir="ltr" aria-label="${DeckText.mapLabel()}">
    @for(int position = 1; position <= deck.order().size(); position++)
      !{var strength = deck.record(position).strength();}
      <li>
        <a class="${Words.slug(strength)}" href="${DeckWords.address(kept)}/lessons/${position}" aria-label="${DeckText.mapCell(deck.order().at(position).spoken(), position, strength)}">
          <span>${position} @template.deck.mark(strength)</span>
          @template.cards.name(CardOrRank.of(deck.order().at(position)))
        </a>
      </li>
    @endfor
  </ol>
  <p class="note">${DeckText.mapExplanation(CardRecord.QUICK_MILLIS / 1000)}</p>
</section>
