@import brainyard.game.Words
@import brainyard.progress.Stars
@import brainyard.river.RiverView
@import brainyard.web.table.TablePage
@import brainyard.web.river.RiverWords
@import brainyard.web.river.Sequel
@import java.util.List
@import java.util.stream.IntStream

@param TablePage<RiverView> page

!{var table = page.table();}
!{var view = table.state();}
!{var sequel = new Sequel(table, page.history(), page.now(), page.zone());}
!{boolean solved = !table.winners().isEmpty();}
@template.table.ending(
  page = page,
  headline = table.alone() ? (solved ? "Everyone is across!" : "Not this time") : page.announcement(),
  remark = (solved ? "The best way takes " : "Nobody solved it. It can be done in ") + Words.count(view.par(), "move") + ".",
  cheer = solved,
  action = sequel.nextInCampaign().isEmpty() ? null : @`
    @template.puzzles.start(source = sequel.nextInCampaign().get().toString(), names = List.of(table.name(0)), label = "Next puzzle", style = "")
  `,
  body = @`
    @if(sequel.result().isPresent() && solved)
      <div class="earned">@template.puzzles.stars(Stars.of(sequel.result().get()))</div>
    @endif
    @if(sequel.boast().isPresent())
      <textarea class="boast" readonly rows="4" aria-label="Your result, to share" data-selects-all>${sequel.boast().get() + (page.site().worksElsewhere() ? "\n" + page.site().url() + "/" + view.source().orElseThrow() : "")}</textarea>
    @endif
    <div class="sequels">
      @if(table.separate() && page.mayRematch())
        <form method="post" action="/puzzles/play">
          <input type="hidden" name="table" value="${table.code().text()}">
          <button class="button plain small" name="source" value="${sequel.newPuzzle().toString()}">Duel on a new puzzle</button>
        </form>
      @elseif(table.seated() && !table.separate())
        @template.puzzles.start(sequel.newPuzzle().toString(), sequel.duellists(), "Duel on a new puzzle", "plain small")
      @endif
      <a class="button plain small" href="${page.address()}/review">Review and replay</a>
      <a class="text-link" href="/puzzles">All puzzles</a>
    </div>
    @if(view.attempts().size() > 2)
      @template.table.roster(page, RiverWords.standings(view))
    @endif
    <div class="attempts">
      @for(int seat : view.attempts().size() > 2 ? page.ownSeats() : IntStream.range(0, view.attempts().size()).boxed().toList())
        !{var attempt = view.attempts().get(seat);}
        <section class="attempt ${table.winners().contains(seat) ? "best" : "other"}">
          <div class="attempt-head">
            @template.shell.avatar(table.face(seat))
            <h2>${RiverWords.result(table.name(seat), attempt)}@if(attempt.helped() && solved) <small>with help</small>@endif</h2>
          </div>
          @template.river.crossings(view.puzzle(), attempt.crossings().orElseThrow())
        </section>
      @endfor
    </div>
  `)
