@import brainyard.river.Casting
@import brainyard.river.Puzzle
@import brainyard.river.RiverView
@import brainyard.text.Words
@import brainyard.web.river.RiverWords
@import brainyard.web.river.Stage

@param Puzzle puzzle
@param Casting casting
@param RiverView.Board board
@param Stage stage
@param int index

!{var member = puzzle.cast().get(index);}
!{var figure = casting.figure(member);}
!{String bank = board.left().contains(member.id()) ? "left" : "right";}
<button type="button" id="actor-${index}" class="actor" style="${stage.places(index)}" aria-pressed="false"
        aria-label="${member.label()}, ${bank} bank@for(String trait : RiverWords.traits(puzzle, member)), ${trait}@endfor"
        aria-keyshortcuts="${index < 9 ? String.valueOf(index + 1) : null}"
        data-id="${member.id()}" data-name="${member.label()}" data-figure="${Words.slug(figure)}" data-rows="${member.canRow()}"
        data-bank="${bank}" data-at="${bank}" data-hinted="${board.hint() != null && board.hint().contains(member.id())}">
  <span class="afloat"><span class="pose">@template.shell.figure(figure)</span></span>
  @template.river.badges(puzzle, casting, member)
</button>
