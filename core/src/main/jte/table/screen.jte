@import brainyard.text.TableText
@import brainyard.web.game.TablePage

@param TablePage<?> page

!{var table = page.table();}
@if(table.finished() && table.seats().isEmpty())
  @template.table.notice(page, "cancelled", TableText.cancelledHeading(), TableText.cancelledReason())
@elseif(table.dropped() && !table.finished() && !table.hosted())
  @template.table.notice(page, "dropped", TableText.droppedHeading(), TableText.droppedReason())
@elseif(table.seated() || table.finished() || table.hosted())
  ${page.screen()}
@elseif(table.seatLost())
  @template.table.notice(page, "left", TableText.leftHeading(), TableText.leftReason())
@elseif(table.open())
  @template.table.join(page)
@elseif(table.separate())
  @template.table.notice(page, "late", TableText.lateHeading(), TableText.lateReason())
@else
  @template.table.notice(page, "elsewhere", TableText.elsewhereHeading(), TableText.elsewhereReason())
@endif
