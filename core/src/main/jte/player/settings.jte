@import brainyard.web.player.PlayerPages
@import brainyard.web.shell.PlayerPaths

@param PlayerPages.Managing page

!{var player = page.player();}
!{String address = PlayerPaths.of(player);}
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
  @template.player.faces(player)
  @template.player.linking(player, page.link())
  @template.player.devices(player, page.devices())
  <section class="stack">
    <h2>Export</h2>
    <p>${player.name()}’s progress and decks are kept on the computer that runs this Brainyard. A JSON copy can be imported on any Brainyard, under <b>Add player</b>. Unfinished games stay behind: only the private link carries them on. A CSV copy opens in a spreadsheet.</p>
    <div class="one-line">
      <a class="button plain small" href="/api${address}/export.json">JSON</a>
      <a class="button plain small" href="/api${address}/export.csv">CSV</a>
    </div>
  </section>
  <section class="stack">
    @template.shell.deletion(
      action = address + "/delete",
      name = player.name(),
      kind = "player",
      loss = "Their progress and decks go too, on every device. They give up any game that others are still playing.")
  </section>
`)
