@import brainyard.river.RiverView
@import brainyard.text.Message
@import brainyard.text.RiverText
@import brainyard.web.game.TablePage
@import brainyard.web.river.RiverEnding
@import java.util.List

@param TablePage<RiverView> page

!{var table = page.table();}
!{var view = table.state();}
!{var ending = RiverEnding.of(page);}
!{boolean solved = !table.winners().isEmpty();}
@template.table.ending(
  page = page,
  headline = !table.alone() ? page.announcement() : ending.completesCampaign() ? RiverText.endingEveryStar() : solved ? RiverText.endingSolved() : RiverText.endingLost(),
  remark = Message.sentences(List.of(solved || table.alone() ? Message.NONE : RiverText.endingNobodySolved(), RiverText.par(view.par()))),
  cheer = solved,
  action = ending.nextInCampaign().isEmpty() ? null : @`
    @template.river.start(source = ending.nextInCampaign().get().toString(), players = table.ownPlayers(), label = RiverText.onwardNext(), style = "")
  `,
  prize = !solved || ending.stars().isEmpty() ? null : @`
    <div class="earned">@template.river.stars(ending.stars().get())</div>
  `,
  body = @`
    @if(ending.boast().isPresent())
      !{var boast = !page.site().worksElsewhere() ? ending.boast().get() : RiverText.boastWithLink(page.site().url() + "/" + view.source().orElseThrow(), ending.boast().get());}
      <div class="boast stack">@template.shell.copyable(boast, RiverText.boastLabel(), RiverText.boastCopy())</div>
    @endif
    @template.river.onward(page, ending)
    @template.river.attempts(page)
  `)
