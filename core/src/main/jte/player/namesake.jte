@import brainyard.player.Imports
@import brainyard.text.PlayerText
@param Imports.Namesake namesake

<div class="stack outcome">
  <h3 tabindex="-1">${PlayerText.namesakeQuestion(namesake.player().name())}</h3>
  <form class="stack">
    <input type="hidden" name="player" value="${namesake.player().id()}">
    <button class="button small">${PlayerText.namesakeYes()}</button>
    <p class="note">${PlayerText.namesakeFileJoins()}</p>
  </form>
  <form class="stack">
    <label for="new-name">${PlayerText.namesakeRename()}</label>
    <input id="new-name" name="name" value="${namesake.freeName()}" required autocomplete="off">
    <button class="button plain small">${PlayerText.namesakeNo()}</button>
  </form>
</div>
