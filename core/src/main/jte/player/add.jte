@import brainyard.web.player.PlayerPages

@param PlayerPages.Adding page

@template.shell.meadow(title = "Add a player", style = "panel box form-page", body = @`
  <h1>Add a player</h1>
  <form method="post" class="stack">
    @template.shell.complaint(page.error())
    <div class="one-line">
      <input name="name" value="${page.typed()}" aria-label="Name" placeholder="Name" required autocomplete="off">
      <button class="button small">Add</button>
    </div>
  </form>
  <section class="stack">
    <h2>Played on another device?</h2>
    <p>On that device, open <b>My progress</b>, then <b>Settings</b>, and make a private link. Open the link here.</p>
    <p class="note">If the device and the link are both lost, whoever runs this Brainyard can make you a new link.</p>
  </section>
  <section class="stack">
    <h2>Have an exported file?</h2>
    <p>Choose the JSON file from <b>Settings</b>. It brings a player’s results and decks, and nothing is added twice. Unfinished games stay behind: only a private link carries them on.</p>
    <label class="button plain small">Import a JSON file<input id="import" type="file" accept=".json,application/json"></label>
    <p id="importing" class="note" role="status"></p>
    <p id="import-error" class="form-error" role="alert" hidden></p>
    <div id="import-outcome" hidden></div>
  </section>
`)
