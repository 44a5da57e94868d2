@import java.util.List

@param String source
@param List<String> players

<form method="post" action="/puzzles/play" class="stack">
  <input type="hidden" name="source" value="${source}">
  @template.puzzles.ways(players, "small")
</form>
