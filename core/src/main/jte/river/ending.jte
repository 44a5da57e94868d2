@import brainyard.river.RiverView
@import brainyard.web.game.TablePage
@import brainyard.web.river.RiverEnding
@import brainyard.web.river.RiverWords

@param TablePage<RiverView> page

!{var table = page.table();}
!{var view = table.state();}
!{var ending = RiverEnding.of(page);}
!{boolean solved = !table.winners().isEmpty();}
@template.table.ending(
  page = page,
  headline = !table.alone() ? page.announcement() : ending.completesCampaign() ? "You have won every star!" : solved ? "Everyone is across!" : "Not this time",
  remark = (solved || table.alone() ? "" : "Nobody solved it. ") + RiverWords.par(view.par()),
  cheer = solved,
  action = ending.nextInCampaign().isEmpty() ? null : @`
    @template.river.start(source = ending.nextInCampaign().get().toString(), players = table.ownPlayers(), label = "Next puzzle", style = "")
  `,
  prize = !solved || ending.stars().isEmpty() ? null : @`
    <div class="earned">@template.river.stars(ending.stars().get())</div>
  `,
  body = @`
    @if(ending.boast().isPresent())
      !{String link = page.site().worksElsewhere() ? "\n" + page.site().url() + "/" + view.source().orElseThrow() : "";}
      <div class="boast stack">@template.shell.copyable(ending.boast().get() + link, "Your result, to share", "Copy it to share")</div>
    @endif
    @template.river.onward(page, ending)
    @template.river.attempts(page)
  `)
