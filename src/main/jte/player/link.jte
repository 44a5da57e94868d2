@import brainyard.web.player.LinkPages
@import brainyard.web.progress.ProgressPages

@param LinkPages.Offer offer

@template.shell.meadow(title = "Welcome back", style = "panel message", body = @`
  @template.shell.avatar(offer.player().face(), "happy")
  <h1>Hello, ${offer.player().name()}!</h1>
  @if(offer.alreadyHere())
    <p>The link works, and you are on this device already. Open it on another device to play there too.</p>
    <a class="button small" href="${ProgressPages.path(offer.player())}">See my progress</a>
  @else
    <p>Your progress, decks and unfinished games are ready to come to this device.</p>
    <form method="post" class="stack">
      @template.shell.complaint(offer.error())
      @if(offer.error().isPresent())
        <input name="name" value="${offer.typed()}" aria-label="New name" required autocomplete="off">
        <p class="note">The new name is used on all your devices. To keep yours, rename or delete the other player first.</p>
      @endif
      <button class="button small">Add me to this device</button>
    </form>
  @endif
`)
