@import brainyard.text.Message
@import java.util.List

@param String source
@param List<String> players
@param Message label
@param String style

<form method="post" action="/puzzles/play">
  @template.river.players(players)
  <button class="button ${style}" name="source" value="${source}">${label}</button>
</form>
