@import brainyard.river.RiverMove
@import brainyard.river.RiverView
@import brainyard.text.RiverText
@import brainyard.web.game.TablePage
@import brainyard.web.river.RiverWords
@import java.util.List

@param TablePage<RiverView> page
@param int seat

!{var table = page.table();}
!{var view = table.state();}
!{boolean follows = seat > 0 && !table.separate();}
<div id="handover" class="screen river" data-moment="${page.moment()}" data-own="${table.separate() ? "" : null}" data-say="${follows ? RiverText.handoverResultAndNext(table.name(seat), RiverWords.result(table, seat - 1)) : RiverText.handoverNext(table.name(seat))}">
  @template.table.bar(separate = table.separate(), middle = @`<span class="spacer"></span>`)
  <div class="waters" dir="ltr"><div class="field">@template.river.scenery()</div></div>
  <section class="panel handover">
    <div class="briefing" role="group" aria-label="${RiverText.handoverLabel()}" tabindex="0">
      @if(follows)
        <p class="earlier">@template.shell.avatar(table.face(seat - 1))<b>${RiverWords.result(table, seat - 1)}</b></p>
      @endif
      <div class="next-up">
        @template.shell.avatar(table.face(seat))
        <h1>${table.separate() || table.alone() ? RiverText.handoverReady(table.name(seat)) : RiverText.turn(table.name(seat))}</h1>
      </div>
      @if(!table.mine(seat))
        <p class="look-away">${RiverText.handoverElsewhere(table.name(seat))}</p>
      @elseif(table.seats().size() > 1 && !table.separate())
        <p class="look-away">${RiverText.handoverLookAway()}</p>
      @endif
      <p><b>${RiverWords.headingAsSentence(view.puzzle())}</b> ${RiverText.handoverGoal(view.limit())}@if(table.alone()) ${RiverText.handoverStars(view.par())}@endif</p>
      @template.river.story(view.puzzle())
    </div>
    @if(table.mine(seat))
      <div class="starter">
        @if(!table.alone())<label class="tick"><input type="checkbox" data-mute> ${RiverText.handoverCaptions()}</label>@endif
        <button type="button" id="begin" class="button" data-focus data-move="${page.request(seat, new RiverMove.Begin())}">${RiverText.handoverBegin()} @template.shell.icon("i-go")</button>
      </div>
    @endif
  </section>
  @template.table.leave(page, List.of(seat), new RiverMove.Resign())
  @template.table.players(page, RiverWords.standings(table, view))
</div>
