@import brainyard.text.ShellText
@import brainyard.text.TableText
@import brainyard.text.Wording
@import brainyard.web.game.TablePage
@import gg.jte.Content

@param TablePage<?> page
@param Wording headline
@param Wording remark
@param boolean cheer
@param Content body
@param Content action = null
@param Content prize = null

<div id="ending" class="screen meadow" data-moment="${page.moment()}" data-say="${headline} ${remark}" data-cheer="${cheer}">
  <header class="masthead">
    <a class="round" href="/" aria-label="${ShellText.home()}">@template.shell.icon("i-back")</a>
    <a class="round pill" href="${page.progress()}">@template.shell.icon("i-chart")<span>${ShellText.myProgress()}</span></a>
    @template.shell.mute()
  </header>
  <section class="panel ending">
    <div class="ending-head">
      <div class="podium">
        @for(int seat : page.table().winners().stream().limit(TablePage.FEW).toList())
          <span>
            @if(!page.table().alone())
              <svg class="crown" viewBox="0 0 84 52" aria-hidden="true"><use href="#crown"/></svg>
            @endif
            @template.shell.avatar(page.table().face(seat), cheer ? "happy" : "")
          </span>
        @endfor
      </div>
      <div class="ending-words">
        <h1 tabindex="-1" data-focus>${headline}</h1>
        @if(page.interruption().isPresent())<p><b>${page.interruption().get()}</b></p>@endif
        <p>${remark}</p>
        ${prize}
      </div>
      @if(action != null)
        ${action}
      @elseif(page.rematch().isPresent())
        <a class="button" href="${TablePage.address(page.rematch().get())}">${TableText.againFollow()}</a>
      @elseif(page.group() && !page.mayRematch())
        <div class="ending-wait">
          <p class="note">${TableText.againWait()}</p>
          <a class="text-link" href="/play/${page.game().id()}">${TableText.againOwnGame()}</a>
        </div>
      @elseif(page.mayRematch())
        <form method="post" action="${page.address()}/rematch">
          <button class="button">@template.shell.icon("i-again") ${page.table().alone() ? TableText.againAlone() : TableText.againRematch()}</button>
        </form>
      @endif
    </div>
    ${body}
  </section>
</div>
