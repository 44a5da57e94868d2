@import java.util.List

@param List<String> players
@param String style

<%-- The ways to play the puzzle that the form around this players. --%>
@template.river.players(players)
<div class="button-row">
  <button class="button ${style}" name="seats" value="1">Play alone</button>
  <button class="button plain small" name="seats" value="2">Duel</button>
</div>
<div class="button-row elsewhere" role="group" aria-label="With a device each">
  <small aria-hidden="true">With a device each:</small>
  <button class="text-link" name="where" value="friend">A friend</button>
  <button class="text-link" name="where" value="group">A group</button>
  <button class="text-link" name="where" value="projector">A class</button>
</div>
