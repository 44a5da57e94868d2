@import brainyard.game.SeatStatus
@import brainyard.river.RiverView
@import brainyard.text.RiverText
@import brainyard.web.game.TablePage
@import brainyard.web.river.RiverWords
@import java.util.stream.IntStream

@param TablePage<RiverView> page

<%-- Two attempts stand side by side. A crowd gets its standings, and each player their own attempt. --%>
!{var table = page.table();}
!{var view = table.state();}
!{boolean crowd = view.attempts().size() > 2;}
@if(crowd)
  @template.table.roster(page, RiverWords.standings(table, view))
@endif
<div class="attempts">
  @for(int seat : crowd ? page.ownSeats() : IntStream.range(0, view.attempts().size()).boxed().toList())
    !{var attempt = view.attempts().get(seat);}
    <section class="attempt ${table.winners().contains(seat) ? "best" : "other"}">
      <div class="attempt-head">
        @template.shell.avatar(table.face(seat))
        <h2>${table.seats().get(seat).is(SeatStatus.CUT_OFF) ? RiverText.resultCutOff(table.name(seat)) : RiverWords.result(table, seat)}@if(attempt.helped() && table.winners().contains(seat)) <small>${RiverText.resultWithHelp()}</small>@endif</h2>
      </div>
      @template.river.crossings(view.puzzle(), attempt.made(), view.limit())
    </section>
  @endfor
</div>
