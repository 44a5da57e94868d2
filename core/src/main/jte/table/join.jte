@import brainyard.game.SeatStatus
@import brainyard.household.Player
@import brainyard.web.game.TablePage

@param TablePage<?> page

!{var table = page.table();}
<div id="join" class="screen meadow" data-moment="${page.moment()}" data-own="">
  <header class="masthead"><a class="round" href="/" aria-label="Home">@template.shell.icon("i-back")</a></header>
  <section class="panel message">
    @template.shell.avatar(table.seats().size(), "happy")
    <h1>Join ${page.game().title()}</h1>
    <p id="joined" data-live>
      @if(table.seats().isEmpty())
        You are the first.
      @elseif(table.seats().size() > 1)
        ${table.seats().size()} players have joined.
      @elseif(table.seats().get(0).is(SeatStatus.DONE))
        ${table.name(0)} has played, and challenges you to do better!
      @else
        ${table.name(0)} is waiting for you.
      @endif
    </p>
    <form method="post" action="${page.address()}/join" class="stack">
      <input name="name" value="${page.household().picked().stream().findFirst().map(Player::name).orElse("")}" aria-label="Your name" placeholder="Your name" maxlength="40" list="known-players" autocomplete="off">
      @template.http.known(page.household().all())
      ${page.game().joining()}
      <button class="button">Join @template.shell.icon("i-go")</button>
    </form>
  </section>
</div>
