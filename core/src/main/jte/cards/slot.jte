@import brainyard.cards.Card

@param int position
@param Card card
@param String style = ""
@param boolean withPlace = false

<li class="slot ${style}"><b>${position}</b>@if(withPlace)@template.cards.place(position)@endif@template.cards.card(card)</li>
