@import brainyard.progress.PlayedGame
@import brainyard.river.RiverResult
@import brainyard.text.RiverText

@param PlayedGame<RiverResult> game

!{var result = game.result();}
<div class="attempts">
  <section class="attempt">
    <h2>${result.puzzle().heading()}</h2>
    @if(result.crossings().isEmpty() && result.moves() > 0)
      <p>${RiverText.crossingsSecret()}</p>
    @else
      @if(!result.crossings().isEmpty())<a class="text-link" href="${game.code()}/review">${RiverText.onwardReview()}</a>@endif
      @template.river.crossings(result.puzzle(), result.crossings(), result.limit())
    @endif
  </section>
</div>
