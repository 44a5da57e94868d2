@import brainyard.river.RiverMove
@import brainyard.river.RiverView
@import brainyard.text.RiverText
@import brainyard.text.Words
@import brainyard.web.game.TablePage
@import brainyard.web.river.RiverWords
@import java.util.List

@param TablePage<RiverView> page
@param RiverView.Board board

!{var table = page.table();}
!{var view = table.state();}
!{var puzzle = view.puzzle();}
!{var attempt = view.attempts().get(board.seat());}
!{int moves = attempt.moves().orElseThrow();}
<div id="attempt" class="screen river" data-moment="${page.moment()}" data-own="${table.separate() ? String.valueOf(table.seats().get(board.seat()).n()) : null}" data-status="${Words.slug(attempt.status())}"
     data-say="${RiverWords.news(puzzle, board)} ${RiverText.counterSpoken(RiverWords.counter(moves, view.limit()))} ${RiverWords.board(puzzle, board)}">
  @template.table.bar(separate = table.separate(), middle = @`
    <div class="panel who">
      @template.shell.avatar(table.face(board.seat()))
      <div>
        <h1>@if(table.separate())${table.name(board.seat())}@else${RiverText.turn(table.name(board.seat()))}@endif</h1>
        @if(table.separate())
          <small id="rivals" data-live>@if(table.seats().size() > 1)${RiverText.rivalsFinished(table.seats().size() - table.awaited().size(), table.seats().size())}@endif</small>
        @elseif(board.seat() + 1 < table.seats().size() && !view.attempts().get(board.seat() + 1).status().ended())
          <small>${RiverText.noPeeking(table.name(board.seat() + 1))}</small>
        @endif
      </div>
    </div>
    <div class="gauges">
      @template.river.counter(moves, view.limit(), board.penalties(), attempt.status().ended())
      @template.river.rules(puzzle)
    </div>
  `)
  <div class="waters" dir="ltr">@template.river.field(puzzle, board)</div>
  @template.river.helm(page, board)
  @template.table.leave(page, List.of(board.seat()), new RiverMove.Resign())
  @template.table.players(page, RiverWords.standings(table, view))
</div>
