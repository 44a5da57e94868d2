@import brainyard.river.Casting
@import brainyard.river.Crossing
@import brainyard.river.RiverMove
@import brainyard.river.RiverView
@import brainyard.text.RiverText
@import brainyard.text.Words
@import brainyard.web.game.TablePage
@import brainyard.web.river.RiverArt
@import brainyard.web.river.RiverWords
@import java.util.List

@param TablePage<RiverView> page
@param RiverView.Board board

!{var table = page.table();}
!{var puzzle = table.state().puzzle();}
!{var attempt = table.state().attempts().get(board.seat());}
!{var last = board.last();}
!{boolean ended = attempt.status().ended();}
!{boolean mistaken = RiverArt.mistake(board).isPresent();}
<div class="helm" dir="ltr">
  @if(ended)
    !{var reason = RiverWords.overLimit(attempt.moves().orElseThrow(), table.state().limit(), board.left().isEmpty());}
    <p id="curtain" class="panel curtain">
      ${RiverWords.result(table, board.seat())}
      @if(reason.isPresent() && !mistaken)<small data-say>${reason.get()}</small>@endif
    </p>
  @else
    @if(board.hint() != null)
      <p id="tip" class="tip" data-say>${RiverText.hintLoad(puzzle.mention(board.hint()), board.hint().size())}</p>
    @elseif(last == null)
      <p id="prompt" class="tip">${RiverWords.prompt(puzzle)}</p>
    @endif
    @if(table.alone())
      <button type="button" id="undo" class="round" aria-label="${RiverText.undo()}" aria-keyshortcuts="U" data-stepwise data-move="${page.request(board.seat(), new RiverMove.Undo())}">@template.shell.icon("i-undo")</button>
    @endif
    <button type="button" id="cross" class="button towards-${Words.slug(board.boat().opposite())}" aria-keyshortcuts="C" data-focus
            data-request="${page.request(board.seat(), new RiverMove.Cross(List.of()))}">${RiverText.cross()} @template.shell.icon("i-go")</button>
    @if(table.alone())
      <button type="button" id="hint" class="round" aria-label="${RiverText.hintButton()}" aria-keyshortcuts="H" data-move="${page.request(board.seat(), new RiverMove.Hint())}">@template.shell.icon("i-hint")</button>
    @endif
  @endif
  @if(mistaken)
    <div id="mistake-${table.seats().get(board.seat()).n()}" class="panel mistake" role="alert">
      @template.shell.figure(new Casting(puzzle).figure(puzzle.members(last.attackers().orElseThrow()).get(0)), "hungry")
      <div>
        <h2>${last.reason().orElseThrow()}</h2>
        <p><b class="cost">${RiverText.mistakePenalty(Crossing.PENALTY)}</b> ${ended ? RiverText.mistakeNoMovesLeft() : RiverText.mistakeChooseAgain()}</p>
      </div>
      @if(!ended)
        <button type="button" id="dismiss" class="button small" data-focus>${RiverText.mistakeDismiss()}</button>
      @endif
    </div>
  @endif
</div>
