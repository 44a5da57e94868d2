@import brainyard.river.RiverView
@import brainyard.web.game.TablePage
@import brainyard.web.river.RiverEnding

@param TablePage<RiverView> page
@param RiverEnding ending

!{var table = page.table();}
<div class="button-row">
  @if(table.separate() && page.mayRematch())
    <form method="post" action="/puzzles/play">
      <input type="hidden" name="table" value="${table.code().text()}">
      <button class="button plain small" name="source" value="${ending.newPuzzle().toString()}">${page.crowded() ? "Race" : "Duel"} on a new puzzle</button>
    </form>
  @elseif(table.seated() && !table.separate())
    @template.river.start(ending.newPuzzle().toString(), ending.duellists(), "Duel on a new puzzle", "plain small")
  @endif
  <a class="button plain small" href="${page.address()}/review">Review and replay</a>
  <a class="text-link" href="/puzzles">All puzzles</a>
</div>
