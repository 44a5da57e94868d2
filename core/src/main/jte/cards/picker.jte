@import brainyard.cards.Rank
@import brainyard.cards.Suit
@import brainyard.text.CardText
@import brainyard.text.Message
@import brainyard.text.Words

@param String request
@param boolean rankOnly
@param Message label = brainyard.text.CardText.pickerLabel()

<%-- The script puts the chosen card into the request. --%>
<div id="picker" class="picker" data-rank-only="${rankOnly}" role="group" aria-label="${label}" tabindex="-1" data-focus data-request="${request}"
     data-rank-first="${CardText.pickerRankFirst()}" data-suit-step="${CardText.pickerSuitStep()}">
  <div class="ranks" role="group" aria-labelledby="rank-step">
    <p id="rank-step" class="step">@if(rankOnly)${CardText.pickerOnlyStep()}@else<i aria-hidden="true">1</i>${CardText.pickerRankStep()}@endif</p>
    @for(Rank rank : Rank.values())
      !{String notation = rank.toString();}
      <button type="button" id="rank-${notation}" class="key" value="${notation}" aria-pressed="false"
              data-suit-step="${CardText.pickerSuitStepAfter(rank.spoken())}"
              aria-keyshortcuts="${rank == Rank.ACE && !rankOnly ? "A 1" : rank == Rank.TEN ? "0 T" : notation}" data-typed="${rank.number() > 10 ? String.valueOf(rank.number()) : null}">${rank.index()}</button>
    @endfor
  </div>
  <div class="suits" role="group" aria-labelledby="suit-step" hidden="${rankOnly}">
    <p id="suit-step" class="step"><i aria-hidden="true">2</i><span>${CardText.pickerSuitStep()}</span></p>
    @for(Suit suit : Suit.values())
      <button type="button" id="suit-${suit.letter()}" class="key suit ${Words.slug(suit)}" value="${suit.letter()}" aria-keyshortcuts="${suit.letter()}">
        @template.shell.icon(Words.slug(suit))<span>${CardText.pickerSuitKey(CardText.suit(suit))}</span>
      </button>
    @endfor
  </div>
</div>
