@import brainyard.river.RiverView
@import brainyard.web.game.TablePage
@import brainyard.web.river.RiverWords

@param TablePage<RiverView> page

<%-- Where there are two screens, the page acts out the first and then shows the second. --%>
!{var table = page.table();}
!{var view = table.state();}
!{var own = page.ownSeats().stream().findFirst();}
@if(view.outcome().isPresent())
  @template.river.attempt(page, view.outcome().get().board())
@endif
@if(view.board() != null)
  @template.river.attempt(page, view.board())
@elseif(table.finished())
  @template.river.ending(page)
@elseif(!table.separate())
  @template.river.handover(page, (int) view.attempts().stream().takeWhile(attempt -> attempt.status().ended()).count())
@elseif(own.isPresent() && !view.attempts().get(own.get()).status().ended())
  @template.river.handover(page, own.get())
@else
  @template.table.lobby(
    page = page,
    headline = own.map(seat -> RiverWords.result(table, seat)).orElse(view.puzzle().heading()),
    standings = RiverWords.standings(table, view),
    news = @`@template.river.waiting(page)`)
@endif
