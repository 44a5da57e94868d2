@import brainyard.river.progress.Stars
@import brainyard.text.RiverText

@param int stars

<span class="stars" role="img" aria-label="${RiverText.stars(Stars.MOST, stars)}">@for(int star = 0; star < Stars.MOST; star++)<svg class="icon ${star < stars ? "won" : "unwon"}"><use href="#i-star"/></svg>@endfor</span>
