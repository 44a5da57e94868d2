@import brainyard.game.SeatStatus
@import brainyard.household.Player
@import brainyard.text.ShellText
@import brainyard.text.TableText
@import brainyard.web.game.TablePage

@param TablePage<?> page

!{var table = page.table();}
<div id="join" class="screen meadow" data-moment="${page.moment()}" data-own="">
  <header class="masthead"><a class="round" href="/" aria-label="${ShellText.home()}">@template.shell.icon("i-back")</a></header>
  <section class="panel message">
    @template.shell.avatar(table.seats().size(), "happy")
    <h1>${TableText.joinHeading(page.game().title())}</h1>
    <p id="joined" data-live>
      @if(table.seats().isEmpty())
        ${TableText.joinFirst()}
      @elseif(table.seats().size() > 1)
        ${TableText.joinJoined(table.seats().size())}
      @elseif(table.seats().get(0).is(SeatStatus.DONE))
        ${TableText.joinChallenged(table.name(0))}
      @else
        ${TableText.joinAwaited(table.name(0))}
      @endif
    </p>
    <form method="post" action="${page.address()}/join" class="stack">
      <input name="name" value="${page.household().picked().stream().findFirst().map(Player::name).orElse(null)}" aria-label="${TableText.joinName()}" placeholder="${TableText.joinName()}" maxlength="40" list="known-players" autocomplete="off">
      @template.http.known(page.household().all())
      ${page.game().joining()}
      <button class="button">${TableText.joinButton()} @template.shell.icon("i-go")</button>
    </form>
  </section>
</div>
