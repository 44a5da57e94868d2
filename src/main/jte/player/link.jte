@import brainyard.web.player.LinkPages

@param LinkPages.Offer offer

@template.shell.meadow(title = "Welcome back", style = "panel message", body = @`
  @template.shell.avatar(offer.player().face(), "happy")
  <h1>Hello, ${offer.player().name()}!</h1>
  <p>Your progress and your unfinished games are ready to come to this device.</p>
  <form method="post" class="stack">
    @template.shell.complaint(offer.error())
    @if(offer.error().isPresent())
      <input name="name" value="${offer.typed()}" aria-label="New name" required autocomplete="off">
    @endif
    <button class="button small">Add me to this device</button>
  </form>
`)
