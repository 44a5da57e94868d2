@import brainyard.text.ShellText
@import brainyard.text.TableText
@import brainyard.text.Wording
@import brainyard.web.game.Standing
@import brainyard.web.game.TablePage
@import gg.jte.Content
@import java.util.List

@param TablePage<?> page
@param Wording headline
@param List<Standing> standings
@param Content news

<%-- For a host without a seat, who may be showing it to a room, and for a player who has finished before the others. --%>
<div id="lobby" class="screen meadow ${page.table().seated() ? "own" : "projector"}" data-moment="${page.moment()}" data-own="" data-say="${headline}">
  <header class="masthead">
    <a class="round" href="/" aria-label="${ShellText.home()}">@template.shell.icon("i-back")</a>
    <h1 tabindex="-1" data-focus>${headline}</h1>
    @if(page.mayEnd())
      <button type="button" id="open-end" class="round pill" data-opens="end" aria-label="${TableText.endOpen()}"><abbr>${TableText.endOpenShort()}</abbr><span>${TableText.endOpen()}</span></button>
    @endif
    @template.shell.mute()
  </header>
  <section class="panel box">@template.table.attendees(page, standings, news)</section>
  @if(page.mayEnd())@template.table.end(page)@endif
</div>
