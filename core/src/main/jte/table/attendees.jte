@import brainyard.text.TableText
@import brainyard.web.game.Standing
@import brainyard.web.game.TablePage
@import gg.jte.Content
@import java.util.List

@param TablePage<?> page
@param List<Standing> standings
@param Content news = null

<%-- Who is at a table with a device each, how others can join, and what the host can do about it. --%>
!{var table = page.table();}
<div id="attendees" class="attendees" data-live>
  @if(news != null)<div id="news" class="stack">${news}</div>@endif
  @if(table.open() && table.hosted())
    <div id="door" class="stack">
      @template.table.invitation(page)
      @template.table.closing(page)
    </div>
  @endif
  <div id="everyone" class="stack">
    <h2>${table.seats().isEmpty() ? TableText.playersNobody() : TableText.playersCount(table.seats().size())}</h2>
    @if(table.open() && !table.hosted() && table.awaited().isEmpty())
      <p>${TableText.playersAllPlayed()}</p>
    @endif
    @if(table.seats().isEmpty())
      <p class="empty-room">@template.shell.avatar(3, "happy") ${TableText.playersEmpty()}</p>
    @else
      @template.table.roster(page, standings)
    @endif
    @if(!table.open())<p class="note">${TableText.playersCode(@`<span dir="ltr">${table.code().spaced()}</span>`)}</p>@endif
  </div>
  @if(table.open() && !table.hosted())<div id="door">@template.table.invitation(page)</div>@endif
</div>
