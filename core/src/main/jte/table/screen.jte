@import brainyard.web.game.TablePage

@param TablePage<?> page

!{var table = page.table();}
@if(table.finished() && table.seats().isEmpty())
  @template.table.notice(page, "cancelled", "This game was cancelled", "It was closed before anybody joined.")
@elseif(table.dropped() && !table.finished() && !table.hosted())
  @template.table.notice(page, "dropped", "The game went on without you", "The host thought that you had gone. The result will show here once it is over.")
@elseif(table.seated() || table.finished() || table.hosted())
  ${page.screen()}
@elseif(table.seatLost())
  @template.table.notice(page, "left", "This device cannot join again", "Its player was deleted or removed, and a device has only one seat in a game. You can join the rematch, if there is one.")
@elseif(table.open())
  @template.table.join(page)
@elseif(table.separate())
  @template.table.notice(page, "late", "This game is full, or has begun", "Keep this page open, and it will take you to the rematch if there is one.")
@else
  @template.table.notice(page, "elsewhere", "No peeking!", "This game is being played on another device. Its result will show here once it is over.")
@endif
