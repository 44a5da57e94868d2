@import brainyard.web.player.PlayerPages
@import brainyard.web.progress.ProgressPages

@param PlayerPages.Managing page

!{var player = page.player();}
!{String address = ProgressPages.path(player);}
@template.shell.meadow(title = "Settings", style = "panel box form-page", body = @`
  <div class="heading-row">
    <a class="round" href="${address}" aria-label="Back to progress">@template.shell.icon("i-back")</a>
    <h1>${player.name()}’s settings</h1>
  </div>
  <form method="post" action="${address}/settings" class="stack">
    @template.shell.complaint(page.error())
    <div class="one-line">
      <input name="name" value="${page.typed()}" aria-label="Name" required autocomplete="off">
      <button class="button plain small">Rename</button>
    </div>
  </form>
  <form id="link" method="post" action="${address}/link#link" class="stack">
    <h2>Private link</h2>
    @if(page.link().isPresent())
      <p><b>Save this link now: it is shown only once.</b> Whoever opens it can play as ${player.name()}.</p>
      @template.shell.link(page.link().get(), "Private link")
    @else
      <p>It brings ${player.name()} to a new phone, or back to this one after its cookies are cleared.</p>
    @endif
    @if(player.hasLink())
      <button class="button plain small">Replace the link</button>
      <p class="note">The old link stops working. Devices that have used it stay as they are.</p>
    @else
      <button class="button small">Make a private link</button>
    @endif
  </form>
  <section class="stack">
    <h2>Export</h2>
    <p>JSON can be imported again, here or on another Brainyard. CSV opens in a spreadsheet.</p>
    <div class="one-line">
      <a class="button plain small" href="/api${address}/export.json">JSON</a>
      <a class="button plain small" href="/api${address}/export.csv">CSV</a>
    </div>
  </section>
  <section class="stack">
    <button type="button" class="button danger small" data-opens="delete">Delete this player</button>
  </section>
  <dialog id="delete" class="sheet narrow" aria-labelledby="delete-title">
    <form method="post" action="${address}/delete" class="sheet-body stack">
      <h2 id="delete-title">Delete ${player.name()}?</h2>
      <p>Their progress, decks and unfinished games go too, on every device. This cannot be undone.</p>
      <button class="button small" formmethod="dialog">Keep the player</button>
      <button class="button danger small">Delete for good</button>
    </form>
  </dialog>
`)
