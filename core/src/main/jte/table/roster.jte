@import brainyard.game.SeatStatus
@import brainyard.game.TableEvent
@import brainyard.text.CommonText
@import brainyard.text.TableText
@import brainyard.web.game.Standing
@import brainyard.web.game.TablePage
@import brainyard.web.shell.NumberedName
@import java.util.List

@param TablePage<?> page
@param List<Standing> standings

!{var table = page.table();}
!{var placing = page.placing(standings);}
@if(placing.isPresent())<p class="placing">${placing.get()}</p>@endif
<ol class="roster" aria-label="${TableText.playersHeading()}">
  @for(Standing standing : standings)
    !{var seat = table.seats().get(standing.seat());}
    <li id="rostered-${standing.seat()}" class="${seat.mine() ? "own" : "other"} ${table.winners().contains(standing.seat()) ? "best" : ""}">
      @if(standing.place().isPresent())<i>${standing.place().getAsInt()}</i>@endif
      @template.shell.avatar(seat.face())
      <span>
        !{var name = new NumberedName(CommonText.verbatim(seat.name()));}
        <b><span>${name.stem()}</span>${name.number()}</b>@if(seat.mine()) <small>${TableText.playersOwn()}</small>@endif
        @if(standing.place().isEmpty())<small class="doing">${standing.words()}</small>@endif
      </span>
      @if(standing.place().isPresent())<em>${standing.words()}</em>@endif
      @if(seat.is(SeatStatus.AWAITED))<span class="awaited" role="img" aria-label="${TableText.playersAwaited()}">@template.shell.icon("i-clock")</span>@endif
      @if(table.hosted() && (seat.is(SeatStatus.AWAITED) || seat.is(SeatStatus.READY)) && !seat.mine())
        <details>
          <summary aria-label="${TableText.playersGone(seat.name())}">@template.shell.icon("i-cross")</summary>
          <button type="button" id="drop-${standing.seat()}" class="button danger small" data-direction="${page.request(new TableEvent.Drop(standing.seat()))}"><span>${TableText.playersDrop(seat.name())}</span></button>
        </details>
      @endif
    </li>
  @endfor
</ol>
