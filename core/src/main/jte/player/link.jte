@import brainyard.web.player.LinkPages
@import brainyard.web.shell.PlayerPaths

@param LinkPages.Offer offer

@template.shell.meadow(title = "Welcome back", style = "panel message", body = @`
  @template.shell.avatar(offer.player().face(), "happy")
  <h1>Hello, ${offer.player().name()}!</h1>
  @if(offer.alreadyHere())
    <p>You are on this device, with your progress, decks and unfinished games. The link works on any other device too.</p>
    <a class="button small" href="/">Choose a game</a>
    <a class="text-link" href="${PlayerPaths.of(offer.player())}">See my progress</a>
  @else
    @template.shell.complaint(offer.error())
    @if(offer.twin().isPresent())
      <form method="post" class="stack">
        <p>Someone has played on this device as ${offer.twin().get().name()}. Is that you?</p>
        <button class="button small" name="merge" value="yes">Yes, that is me</button>
        <p class="note">Those games and decks then become yours, for good.</p>
      </form>
    @else
      <p>Your progress, decks and unfinished games are ready to come to this device.</p>
    @endif
    <form method="post" class="stack">
      @if(offer.nameTaken())
        <label for="new-name">If not, take a new name. It is used on all your devices.</label>
        <input id="new-name" name="name" value="${offer.typed()}" placeholder="New name" required autocomplete="off">
      @endif
      <button class="button small ${offer.twin().isPresent() ? "plain" : ""}">${offer.twin().isPresent() ? "No, add me as well" : "Add me to this device"}</button>
    </form>
  @endif
`)
