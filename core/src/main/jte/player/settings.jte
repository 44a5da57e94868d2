@import brainyard.text.PlayerText
@import brainyard.text.ProgressText
@import brainyard.web.player.PlayerPages
@import brainyard.web.shell.PlayerPaths

@param PlayerPages.Managing page

!{var player = page.player();}
!{String address = PlayerPaths.of(player);}
@template.shell.meadow(title = PlayerText.settingsTitle(), style = "panel box form-page", body = @`
  <div class="heading-row">
    <a class="round" href="${address}" aria-label="${ProgressText.back()}">@template.shell.icon("i-back")</a>
    <h1>${PlayerText.settingsHeading(player.name())}</h1>
  </div>
  <form method="post" action="${address}/settings" class="stack">
    @template.shell.complaint(page.error())
    <div class="one-line">
      <input name="name" value="${page.typed()}" aria-label="${PlayerText.nameLabel()}" required autocomplete="off">
      <button class="button plain small">${PlayerText.settingsRename()}</button>
    </div>
  </form>
  @template.player.faces(player)
  @template.player.linking(player, page.link())
  @template.player.devices(player, page.devices())
  <section class="stack">
    <h2>${PlayerText.exportHeading()}</h2>
    <p>${PlayerText.exportHow(player.name())}</p>
    <div class="one-line">
      <a class="button plain small" href="/api${address}/export.json">${PlayerText.exportJson()}</a>
      <a class="button plain small" href="/api${address}/export.csv">${PlayerText.exportCsv()}</a>
    </div>
  </section>
  <section class="stack">
    @template.shell.deletion(
      action = address + "/delete",
      name = player.name(),
      kind = "player",
      loss = PlayerText.settingsDeletionLoss())
  </section>
`)
