@import brainyard.progress.Days
@import brainyard.text.PuzzlesText

@param Days dailies

<p class="note" data-today="${dailies.today().toString()}">
  @if(dailies.streak() == 0)
    ${PuzzlesText.dailyExplanation()}
  @else
    ${PuzzlesText.dailyStreak(dailies.streak(), dailies.playedToday())}
  @endif
</p>
