@import brainyard.river.Casting
@import brainyard.river.Member
@import brainyard.river.Puzzle
@import brainyard.river.Rule
@import brainyard.text.Message
@import brainyard.text.RiverText
@import brainyard.web.river.RiverWords

@param Puzzle puzzle

<%-- A whole puzzle, in pictures and plain words. --%>
!{var casting = new Casting(puzzle);}
<div class="story">
  <ul class="line-up" aria-label="${RiverText.storyCast()}">
    @for(Member member : puzzle.cast())
      <li>
        @template.shell.figure(casting.figure(member))
        @template.river.badges(puzzle, casting, member)
        <span class="unseen">${RiverText.storyMember(member.label(), Message.series(RiverWords.traits(puzzle, member)))}</span>
      </li>
    @endfor
  </ul>
  <p>${RiverWords.boat(puzzle)}</p>
  @for(Rule rule : puzzle.allRules())
    <div class="rule-line">@template.river.rule(puzzle, rule)<p>${RiverWords.rule(puzzle, rule)}</p></div>
  @endfor
</div>
