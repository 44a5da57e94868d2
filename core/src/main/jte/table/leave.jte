@import brainyard.text.ShellText
@import brainyard.text.TableText
@import brainyard.text.Wording
@import brainyard.web.game.TablePage
@import java.util.List

@param TablePage<?> page
@param List<Integer> seats
@param Object resignation
@param Wording warning = null

<dialog id="leave" class="sheet narrow" aria-labelledby="leave-title">
  <form method="dialog" class="sheet-body stack">
    <h2 id="leave-title">${TableText.leaveQuestion()}</h2>
    <p>${TableText.leaveSaved()}@if(page.table().separate()) ${TableText.leaveOthersWait()}@endif</p>
    @if(warning != null)<p><b>${warning}</b></p>@endif
    <button class="button small">${TableText.leaveStay()}</button>
    <a class="button plain small" href="/">${ShellText.goHome()}</a>
    @for(int seat : seats.stream().filter(page.table()::mine).toList())
      <button id="resign-${seat}" class="button danger small" data-move="${page.request(seat, resignation)}">
        <span>${page.ownSeats().size() > 1 ? TableText.leaveGiveUpNamed(page.table().name(seat)) : TableText.leaveGiveUp()}</span>
      </button>
    @endfor
    @if(page.mayEnd())<button id="open-end" class="button danger small" data-opens="end">${TableText.leaveEnd()}</button>@endif
  </form>
</dialog>
@if(page.mayEnd())@template.table.end(page)@endif
