@import brainyard.river.Crossing
@import brainyard.river.Puzzle
@import brainyard.text.RiverText
@import brainyard.web.river.RiverWords
@import java.util.List

@param Puzzle puzzle
@param List<Crossing> crossings
@param int limit

@if(crossings.isEmpty())
  <p class="note">${RiverText.crossingsNone()}</p>
@else
  !{var reason = RiverWords.overLimit(puzzle, crossings, limit);}
  @if(reason.isPresent())<p class="note">${reason.get()}</p>@endif
  <ol class="crossings" dir="ltr">
    !{int counter = 0;}
    @for(Crossing crossing : crossings)
      !{counter += crossing.cost();}
      @template.river.crossing(puzzle, crossing, counter)
    @endfor
  </ol>
@endif
