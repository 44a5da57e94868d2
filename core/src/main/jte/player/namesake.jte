@import brainyard.player.Imports
@param Imports.Namesake namesake

<div class="stack outcome">
  <h3 tabindex="-1">Someone has played on this device as ${namesake.player().name()}. Is that you?</h3>
  <form class="stack">
    <input type="hidden" name="player" value="${namesake.player().id()}">
    <button class="button small">Yes, that is me</button>
    <p class="note">The file’s games and decks then join theirs, for good.</p>
  </form>
  <form class="stack">
    <label for="new-name">If not, take a new name.</label>
    <input id="new-name" name="name" value="${namesake.freeName().text()}" required autocomplete="off">
    <button class="button plain small">No, add me as well</button>
  </form>
</div>
