@import brainyard.web.river.RiverWords
@import java.util.List

@param int moves
@param int limit
@param List<Integer> penalties
@param boolean ended

!{int mostPips = 17;}
<div class="counter" data-moves="${moves}">
  <p id="moves">${RiverWords.counter(moves, limit)}</p>
  @if(limit > mostPips)
    <div class="pips gauge" dir="ltr" aria-hidden="true" style="--spent:${Math.min(100, 100 * moves / limit)}%"></div>
  @else
    <div class="pips" dir="ltr" aria-hidden="true">
      @for(int move = 1; move <= limit; move++)
        <i id="pip-${move}" class="${penalties.contains(move) ? "penalty" : move <= moves ? "spent" : move == moves + 1 && !ended ? "next" : "free"}"></i>
      @endfor
    </div>
  @endif
</div>
