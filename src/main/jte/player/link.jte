@import brainyard.web.player.LinkPages
@import brainyard.web.progress.ProgressPages

@param LinkPages.Offer offer

!{String name = offer.player().name();}
@template.shell.meadow(title = "Welcome back", style = "panel message", body = @`
  @template.shell.avatar(offer.player().face(), "happy")
  <h1>Hello, ${name}!</h1>
  @if(offer.alreadyHere())
    <p>You are on this device, with your progress, decks and unfinished games. The link works on any other device too.</p>
    <a class="button small" href="/">Choose a game</a>
    <a class="text-link" href="${ProgressPages.path(offer.player())}">See my progress</a>
  @elseif(offer.hasNamesake() || offer.error().isPresent())
    @template.shell.complaint(offer.error())
    @if(offer.hasNamesake())
      <form method="post" class="stack">
        <p>This device has a player called ${name} too. Is that you?</p>
        <button class="button small" name="merge" value="yes">Yes, that is me</button>
        <p class="note">The games and decks of both then become yours, for good.</p>
      </form>
    @endif
    <form method="post" class="stack">
      <label for="new-name">If it is someone else, take a new name. It is used on all your devices.</label>
      <input id="new-name" name="name" value="${offer.typed()}" placeholder="New name" required autocomplete="off">
      <button class="button plain small">Add me under this name</button>
    </form>
  @else
    <p>Your progress, decks and unfinished games are ready to come to this device.</p>
    <form method="post"><button class="button small">Add me to this device</button></form>
  @endif
`)
