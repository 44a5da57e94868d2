@import brainyard.river.RiverView
@import brainyard.text.RiverText
@import brainyard.web.game.TablePage
@import brainyard.web.river.RiverEnding

@param TablePage<RiverView> page
@param RiverEnding ending

!{var table = page.table();}
<div class="button-row">
  @if(table.separate() && page.mayRematch())
    <form method="post" action="/puzzles/play">
      <input type="hidden" name="table" value="${table.code().text()}">
      <button class="button plain small" name="source" value="${ending.newPuzzle().toString()}">${page.crowded() ? RiverText.onwardRace() : RiverText.onwardDuel()}</button>
    </form>
  @elseif(table.seated() && !table.separate())
    @template.river.start(ending.newPuzzle().toString(), ending.duellists(), RiverText.onwardDuel(), "plain small")
  @endif
  <a class="button plain small" href="${page.address()}/review">${RiverText.onwardReview()}</a>
  <a class="text-link" href="/puzzles">${RiverText.onwardAll()}</a>
</div>
