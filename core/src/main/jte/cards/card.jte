@import brainyard.cards.Card
@import brainyard.cards.Rank
@import brainyard.text.CardText
@import brainyard.text.Words
@import brainyard.web.cards.CardArt

@param Card card

@if(card == null)
  <span class="card back" role="img" aria-label="${CardText.faceDown()}"></span>
@else
  !{String suit = Words.slug(card.suit());}
  <span class="card front ${suit}" role="img" aria-label="${card.spoken()}">
    <svg viewBox="0 0 100 140" aria-hidden="true">
      <rect x="7" y="47" width="86" height="86" rx="8"/>
      <text x="8" y="39">${card.rank().index()}</text>
      <use href="#${suit}" x="61" y="9" width="31" height="31"/>
      @if(CardArt.court(card.rank()))
        <use href="#${Words.slug(card.rank())}" x="7" y="45" width="86" height="88"/>
      @elseif(card.rank() == Rank.ACE)
        <use href="#wreath"/><use href="#${suit}" x="28" y="68" width="44" height="44"/>
      @else
        <use class="one-pip" href="#${suit}" x="24" y="64" width="52" height="52"/>
        <g class="all-pips">
          @for(CardArt.Pip pip : CardArt.pips(card.rank()))<use href="#${suit}" x="${pip.x()}" y="${pip.y()}" width="${pip.size()}" height="${pip.size()}"/>@endfor
        </g>
      @endif
    </svg>
  </span>
@endif
