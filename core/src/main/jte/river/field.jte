@import brainyard.river.Casting
@import brainyard.river.Crossing
@import brainyard.river.Puzzle
@import brainyard.river.RiverView
@import brainyard.text.Message
@import brainyard.text.RiverText
@import brainyard.text.Words
@import brainyard.web.river.RiverArt
@import brainyard.web.river.RiverWords
@import brainyard.web.river.Stage
@import java.util.List

@param Puzzle puzzle
@param RiverView.Board board

!{var stage = new Stage(puzzle);}
!{var casting = new Casting(puzzle);}
!{var last = board.last();}
!{var mistake = RiverArt.mistake(board);}
<div id="field" class="field" role="group" aria-label="${RiverWords.board(puzzle, board)}" style="${stage.measures()}"
     data-dock="${Words.slug(board.boat())}" data-seats="${stage.seats()}"
     data-last-load="${RiverArt.indexes(puzzle, last == null ? List.of() : last.aboard())}"
     data-mistake="${mistake.isPresent()}"
     data-attackers="${RiverArt.indexes(puzzle, mistake.flatMap(Crossing::attackers).orElse(List.of()))}"
     data-victims="${RiverArt.indexes(puzzle, mistake.flatMap(Crossing::victims).orElse(List.of()))}"
     data-out-of-reach="${RiverText.outOfReach()}" data-repeated-mistake="${RiverText.mistakeRepeated()}"
     data-nobody-aboard="${RiverText.aboardNobody()}" data-some-aboard="${RiverText.aboardSome("%1")}" data-series="${Message.series(List.of("%1", "%2"))}">
  @template.river.scenery()
  @for(String bank : List.of("left", "right"))
    <i id="${bank}-jetty" class="jetty"></i>
    @for(int index = 0; index < puzzle.cast().size(); index++)
      <i class="place" data-at="${bank}" style="${stage.places(index)}"></i>
    @endfor
  @endfor
  <i id="ripple" class="boat"><span></span></i>
  @for(String part : List.of("boat-back", "boat-front", "oar"))
    <i id="drawn-${part}" class="boat" aria-hidden="true"><span class="afloat"><span><svg viewBox="0 0 320 150"><use href="#${part}"/></svg></span></span></i>
  @endfor
  @for(int index = 0; index < puzzle.cast().size(); index++)
    @template.river.actor(puzzle, casting, board, stage, index)
  @endfor
</div>
