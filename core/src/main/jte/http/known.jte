@import brainyard.household.Player
@import brainyard.web.http.PlayerFields
@import java.util.List
@param List<Player> players

<%-- Suggests their names to a field, and tells the server who had each name when the form was made. --%>
<datalist id="known-players">@for(Player player : players)<option value="${player.name()}"></option>@endfor</datalist>
@for(Player player : players)<input type="hidden" name="${PlayerFields.KNOWN + player.id()}" value="${player.name()}">@endfor
