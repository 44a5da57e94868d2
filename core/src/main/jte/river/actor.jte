@import brainyard.river.Bank
@import brainyard.river.Casting
@import brainyard.river.Puzzle
@import brainyard.river.RiverView
@import brainyard.text.FigureText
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
!{Bank bank = board.left().contains(member.id()) ? Bank.LEFT : Bank.RIGHT;}
<button type="button" id="actor-${index}" class="actor" style="${stage.places(index)}" aria-pressed="false"
        aria-label="${RiverWords.actor(puzzle, member, bank)}"
        aria-keyshortcuts="${index < 9 ? String.valueOf(index + 1) : null}"
        data-id="${member.id()}" data-name="${member.label()}" data-figure="${Words.slug(figure)}" data-rows="${member.canRow()}"
        data-voice="${FigureText.voice(figure)}"
        data-bank="${Words.slug(bank)}" data-at="${Words.slug(bank)}" data-hinted="${board.hint() != null && board.hint().contains(member.id())}">
  <span class="afloat"><span class="pose">@template.shell.figure(figure)</span></span>
  @template.river.badges(puzzle, casting, member)
</button>
