@import brainyard.river.Casting
@import brainyard.river.Member
@import brainyard.river.Puzzle
@import brainyard.river.Rule
@import brainyard.text.RiverText
@import brainyard.web.river.RiverWords
@import java.util.List

@param Puzzle puzzle
@param Rule rule
@param boolean withGuards = false

!{var casting = new Casting(puzzle);}
<span class="rule" aria-hidden="true">
  @for(List<Member> part : casting.parts(rule.who()))@template.river.face(casting, part.get(0), "hungry", part.size() < 2)@endfor
  <b>${RiverWords.verb(casting, rule)}</b>
  @for(List<Member> part : casting.parts(rule.whom()))@template.river.face(casting, part.get(0), "alarmed", part.size() < 2)@endfor
  @if(withGuards && !rule.guards().isEmpty())
    <b class="unless">${RiverText.rulesUnless()}</b>
    @for(List<Member> part : casting.parts(rule.guards()))@template.river.face(casting, part.get(0), "guard", part.size() < 2)@endfor
  @endif
</span>
