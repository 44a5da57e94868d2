@import brainyard.text.PuzzlesText
@import java.util.List

@param List<String> players
@param String style

<%-- The ways to play the puzzle that the form around this names. --%>
@template.river.players(players)
<div class="button-row">
  <button class="button ${style}" name="seats" value="1">${PuzzlesText.waysAlone()}</button>
  <button class="button plain small" name="seats" value="2">${PuzzlesText.waysDuel()}</button>
</div>
<div class="button-row elsewhere" role="group" aria-label="${PuzzlesText.waysDevices()}">
  <small aria-hidden="true">${PuzzlesText.waysDevicesHeading()}</small>
  <button class="text-link" name="where" value="friend">${PuzzlesText.waysFriend()}</button>
  <button class="text-link" name="where" value="group">${PuzzlesText.waysGroup()}</button>
  <button class="text-link" name="where" value="projector">${PuzzlesText.waysSchoolClass()}</button>
</div>
