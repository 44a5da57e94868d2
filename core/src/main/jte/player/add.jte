@import brainyard.text.PlayerText
@import brainyard.web.player.PlayerPages

@param PlayerPages.Adding page

@template.shell.meadow(title = PlayerText.addTitle(), style = "panel box form-page", body = @`
  <h1>${PlayerText.addTitle()}</h1>
  <form method="post" class="stack">
    @template.shell.complaint(page.error())
    <div class="one-line">
      <input name="name" value="${page.typed()}" aria-label="${PlayerText.nameLabel()}" placeholder="${PlayerText.nameLabel()}" required autocomplete="off">
      <button class="button small">${PlayerText.addButton()}</button>
    </div>
  </form>
  <section class="stack">
    <h2>${PlayerText.addElsewhere()}</h2>
    <p>${PlayerText.addByLink()}</p>
    <p class="note">${PlayerText.addLinkLost()}</p>
  </section>
  <section class="stack">
    <h2>${PlayerText.importHeading()}</h2>
    <p>${PlayerText.importHow()}</p>
    <label class="button plain small">${PlayerText.importButton()}<input id="import" type="file" accept=".json,application/json"></label>
    <p id="importing" class="note" role="status" data-busy="${PlayerText.importBusy("%1")}"></p>
    <p id="import-error" class="form-error" role="alert" hidden data-refused="${PlayerText.importRefused("%1")}" data-lost="${PlayerText.importLost()}"></p>
    <div id="import-outcome" hidden></div>
  </section>
`)
