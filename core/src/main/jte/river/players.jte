@import java.util.List
@param List<String> players

@for(String player : players)<input type="hidden" name="player" value="${player}">@endfor
