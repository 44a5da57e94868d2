@import brainyard.text.TableText
@import brainyard.web.game.Standing
@import brainyard.web.game.TablePage
@import gg.jte.Content
@import java.util.List

@param TablePage<?> page
@param List<Standing> standings
@param Content news = null

!{var table = page.table();}
@if(table.separate())
  <dialog id="players" class="sheet" aria-labelledby="players-title" data-opens-at-once="${table.open() && table.hosted() && page.moment() == 0}">
    <form method="dialog" class="sheet-head">
      <h2 id="players-title">${table.open() && table.hosted() ? TableText.playersInvite() : TableText.playersHeading()}</h2>
      <button class="button small">${TableText.playersPlay()}</button>
    </form>
    <div class="sheet-body" tabindex="0" role="group" aria-label="${TableText.playersLabel()}">@template.table.attendees(page, standings, news)</div>
  </dialog>
@endif
