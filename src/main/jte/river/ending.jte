@import brainyard.progress.Stars
@import brainyard.river.RiverView
@import brainyard.web.river.RiverEnding
@import brainyard.web.river.RiverWords
@import brainyard.web.table.TablePage

@param TablePage<RiverView> page

!{var table = page.table();}
!{var view = table.state();}
!{var ending = new RiverEnding(table, page.history(), page.zone(), page.household());}
!{boolean solved = !table.winners().isEmpty();}
@template.table.ending(
  page = page,
  headline = !table.alone() ? page.announcement() : ending.completesCampaign() ? "You have won every star!" : solved ? "Everyone is across!" : "Not this time",
  remark = (solved || table.alone() ? "" : "Nobody solved it. ") + RiverWords.par(view.par()),
  cheer = solved,
  action = ending.nextInCampaign().isEmpty() ? null : @`
    @template.puzzles.start(source = ending.nextInCampaign().get().toString(), players = table.ownPlayers(), label = "Next puzzle", style = "")
  `,
  prize = !solved || ending.result().isEmpty() ? null : @`
    <div class="earned">@template.puzzles.stars(Stars.of(ending.result().get()))</div>
  `,
  body = @`
    @if(ending.boast().isPresent())
      !{String link = page.site().worksElsewhere() ? "\n" + page.site().url() + "/" + view.source().orElseThrow() : "";}
      <div class="boast stack">@template.shell.copyable(ending.boast().get() + link, "Your result, to share", "Copy it to share")</div>
    @endif
    @template.river.onward(page, ending)
    @template.river.attempts(page)
  `)
