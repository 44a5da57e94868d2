@import brainyard.game.Words
@import brainyard.progress.Stars
@import brainyard.river.RiverView
@import brainyard.web.table.TablePage
@import brainyard.web.river.Sequel
@import java.util.List

@param TablePage<RiverView> page

!{var table = page.table();}
!{var view = table.state();}
!{var sequel = new Sequel(table, page.history(), page.now(), page.zone());}
!{boolean solved = !table.winners().isEmpty();}
@template.table.ending(
  page = page,
  headline = table.alone() ? (solved ? "Everyone is across!" : "Not this time") : page.announcement(),
  remark = (solved ? "The best way takes " : table.alone() ? "It can be done in " : "Nobody solved it. It can be done in ") + Words.count(view.par(), "move") + ".",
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
    @template.river.sequels(page, sequel)
    @template.river.attempts(page)
  `)
