@import brainyard.river.RiverMove
@import brainyard.river.RiverView
@import brainyard.text.Words
@import brainyard.web.game.TablePage
@import brainyard.web.river.RiverWords
@import java.util.List

@param TablePage<RiverView> page
@param int seat

!{var table = page.table();}
!{var view = table.state();}
!{String earlier = seat == 0 || table.separate() ? "" : RiverWords.result(table.name(seat - 1), view.attempts().get(seat - 1));}
<div id="handover" class="screen river" data-moment="${page.moment()}" data-own="${table.separate() ? "" : null}" data-say="${earlier}. ${table.name(seat)} is next.">
  @template.table.bar(separate = table.separate(), middle = @`<span class="spacer"></span>`)
  <div class="waters"><div class="field">@template.river.scenery()</div></div>
  <section class="panel handover">
    <div class="briefing" role="group" aria-label="Before you start" tabindex="0">
      @if(!earlier.isEmpty())
        <p class="earlier">@template.shell.avatar(table.face(seat - 1))<b>${earlier}</b></p>
      @endif
      <div class="next-up">
        @template.shell.avatar(table.face(seat))
        <h1>${table.separate() || table.alone() ? "Ready, " + table.name(seat) + "?" : table.name(seat) + "’s turn"}</h1>
      </div>
      @if(!table.mine(seat))
        <p class="look-away">${table.name(seat)} plays on another device. This page moves on by itself.</p>
      @elseif(table.seats().size() > 1 && !table.separate())
        <p class="look-away"><b>Everyone else: look away, and move out of earshot.</b> The voices give the answer away!</p>
      @endif
      <p><b>${Words.sentence(view.puzzle().heading())}</b> Get everyone across in ${view.limit()} moves or fewer.@if(table.alone()) Do it in ${view.par()} for three stars.@endif</p>
      @template.river.story(view.puzzle())
    </div>
    @if(table.mine(seat))
      <div class="starter">
        @if(!table.alone())<label class="tick"><input type="checkbox" data-mute> Play with captions only</label>@endif
        <button type="button" id="begin" class="button" data-focus data-move="${page.request(seat, new RiverMove.Begin())}">I’m ready @template.shell.icon("i-go")</button>
      </div>
    @endif
  </section>
  @template.table.leave(page, List.of(seat), new RiverMove.Resign())
  @template.table.players(page, RiverWords.standings(table, view))
</div>
