@import brainyard.guess.GuessView
@import brainyard.web.game.TablePage

@param TablePage<GuessView> page

<%-- Where there are two screens, the page acts out the first and then shows the second. --%>
!{var table = page.table();}
@if(table.seated() && (!table.finished() || table.state().outcome().isPresent()))
  @template.guess.cloth(page)
@endif
@if(table.finished())
  @template.guess.review(page)
@elseif(!table.seated())
  @template.guess.projector(page)
@endif
