@import brainyard.game.TableEvent
@import brainyard.game.Words
@import brainyard.web.table.Standing
@import brainyard.web.table.TablePage
@import gg.jte.Content
@import java.util.List

@param TablePage<?> page
@param List<Standing> standings
@param Content news = null

<%-- Who is at a table with a device each, how others can join, and what the host can do about it. --%>
!{var table = page.table();}
<div id="company" class="company" data-live>
  @if(table.open() || news != null)
    <div id="news" class="stack">
      @if(news != null)${news}@endif
      @if(table.open())@template.table.invitation(page)@endif
      @if(table.open() && table.hosted())
        <button type="button" id="close" class="button plain small" data-direction="${page.request(new TableEvent.Close())}">${table.seats().isEmpty() ? "Cancel this game" : table.seats().size() == 1 && table.seated() ? "Do without the others" : "Everyone is here"}</button>
        @if(!table.seats().isEmpty())<p class="note">That closes the game to newcomers. It cannot end while it is open.</p>@endif
      @endif
    </div>
  @endif
  <div id="everyone" class="stack">
    <h2>${table.seats().isEmpty() ? "Nobody has joined yet" : Words.count(table.seats().size(), "player")}</h2>
    @if(table.seats().isEmpty())
      <p class="empty-room">@template.shell.avatar(3, "happy") Names appear here as players come in.</p>
    @else
      @template.table.roster(page, standings)
    @endif
    @if(!table.open())<p class="note">Game ${table.code().spaced()}</p>@endif
  </div>
</div>
