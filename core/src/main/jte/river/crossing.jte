@import brainyard.river.Casting
@import brainyard.river.Crossing
@import brainyard.river.Member
@import brainyard.river.Puzzle
@import brainyard.text.Message
@import brainyard.text.Words
@import brainyard.web.river.RiverWords

@param Puzzle puzzle
@param Crossing crossing
@param int counter
@param String mark = null
@param Message words = null

!{var casting = new Casting(puzzle);}
<li class="${crossing.valid() ? "valid" : "invalid"} towards-${Words.slug(crossing.from().opposite())}">
  <b>${counter}</b>
  <span class="load" aria-hidden="true">@for(Member member : puzzle.members(crossing.aboard()))@template.river.face(casting, member)@endfor</span>
  @template.shell.icon(crossing.valid() ? "i-go" : "i-cross")
  <span class="unseen">${RiverWords.crossing(puzzle, crossing)}</span>
  @if(mark != null)<span class="mark is-${mark}">${words}</span>@endif
  @if(!crossing.valid())<small>${crossing.reason(puzzle).orElseThrow()}@if(mark == null) +${crossing.cost()}@endif</small>@endif
</li>
