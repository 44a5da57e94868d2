@import brainyard.text.Message
@import brainyard.web.game.TablePage
@import java.util.List

@param TablePage<?> page
@param List<Integer> seats
@param Object resignation
@param Object warning = null

<dialog id="leave" class="sheet narrow" aria-labelledby="leave-title">
  <form method="dialog" class="sheet-body stack">
    <h2 id="leave-title">Take a break?</h2>
    <p>Your game is saved. You can carry on from the home page.@if(page.table().separate()) The others may be waiting for you.@endif</p>
    @if(warning != null)<p><b>${Message.of(warning)}</b></p>@endif
    <button class="button small">Keep playing</button>
    <a class="button plain small" href="/">Go to the home page</a>
    @for(int seat : seats.stream().filter(page.table()::mine).toList())
      <button id="resign-${seat}" class="button danger small" data-move="${page.request(seat, resignation)}">
        <span>Give up@if(page.ownSeats().size() > 1): ${page.table().name(seat)}@endif</span>
      </button>
    @endfor
    @if(page.mayEnd())<button id="open-end" class="button danger small" data-opens="end">End the game for everyone</button>@endif
  </form>
</dialog>
@if(page.mayEnd())@template.table.end(page)@endif
