@import brainyard.river.progress.Stars

@param int stars

<span class="stars" role="img" aria-label="${stars} of ${Stars.MOST} stars">@for(int star = 0; star < Stars.MOST; star++)<svg class="icon ${star < stars ? "won" : "unwon"}"><use href="#i-star"/></svg>@endfor</span>
