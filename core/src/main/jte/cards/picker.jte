@import brainyard.cards.Rank
@import brainyard.cards.Suit
@import brainyard.text.CommonText
@import brainyard.text.Message
@import brainyard.text.Words

@param String request
@param boolean rankOnly
@param Object label = "Your answer"

<%-- The script puts the chosen card into the request. --%>
<div id="picker" class="picker" data-rank-only="${rankOnly}" role="group" aria-label="${Message.of(label)}" tabindex="-1" data-focus data-request="${request}">
  <div class="ranks" role="group" aria-labelledby="rank-step">
    <p id="rank-step" class="step">@if(rankOnly)Just tap the rank@else<i aria-hidden="true">1</i>Tap the rank@endif</p>
    @for(Rank rank : Rank.values())
      <button type="button" id="rank-${rank.index()}" class="key" value="${rank.index()}" aria-pressed="false"
              data-name="${CommonText.capitalised(rank.spoken())}"
              aria-keyshortcuts="${rank == Rank.ACE && !rankOnly ? "A 1" : rank == Rank.TEN ? "0 T" : rank.index()}" data-typed="${rank.number() > 10 ? String.valueOf(rank.number()) : null}">${rank.index()}</button>
    @endfor
  </div>
  <div class="suits" role="group" aria-labelledby="suit-step" hidden="${rankOnly}">
    <p id="suit-step" class="step"><i aria-hidden="true">2</i><span>Then tap the suit</span></p>
    @for(Suit suit : Suit.values())
      <button type="button" id="suit-${suit.letter()}" class="key suit ${Words.slug(suit)}" value="${suit.letter()}" aria-keyshortcuts="${suit.letter()}">
        @template.shell.icon(Words.slug(suit))<span>${Words.capitalised(Words.slug(suit))}</span>
      </button>
    @endfor
  </div>
</div>
