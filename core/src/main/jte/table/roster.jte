@import brainyard.game.SeatStatus
@import brainyard.game.TableEvent
@import brainyard.web.game.Standing
@import brainyard.web.game.TablePage
@import java.util.List

@param TablePage<?> page
@param List<Standing> standings

!{var table = page.table();}
!{var placing = page.placing(standings);}
@if(placing.isPresent())<p class="placing">${placing.get()}</p>@endif
<ol class="roster" aria-label="Players">
  @for(Standing standing : standings)
    !{var seat = table.seats().get(standing.seat());}
    <li id="rostered-${standing.seat()}" class="${seat.mine() ? "own" : "other"} ${table.winners().contains(standing.seat()) ? "best" : ""}">
      @if(standing.place().isPresent())<i>${standing.place().getAsInt()}</i>@endif
      @template.shell.avatar(seat.face())
      <span>
        !{String stem = seat.name().replaceFirst(" \\d+$", "");}
        <b><span>${stem}</span>${seat.name().substring(stem.length())}</b>@if(seat.mine()) <small>(you)</small>@endif
        @if(standing.place().isEmpty())<small class="doing">${standing.words()}</small>@endif
      </span>
      @if(standing.place().isPresent())<em>${standing.words()}</em>@endif
      @if(seat.is(SeatStatus.AWAITED))<span class="awaited" role="img" aria-label="We are waiting for them">@template.shell.icon("i-clock")</span>@endif
      @if(table.hosted() && (seat.is(SeatStatus.AWAITED) || seat.is(SeatStatus.READY)) && !seat.mine())
        <details>
          <summary aria-label="${seat.name()} has gone">@template.shell.icon("i-cross")</summary>
          <button type="button" id="drop-${standing.seat()}" class="button danger small" data-direction="${page.request(new TableEvent.Drop(standing.seat()))}"><span>Drop ${seat.name()}</span></button>
        </details>
      @endif
    </li>
  @endfor
</ol>
