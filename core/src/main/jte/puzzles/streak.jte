@import brainyard.progress.Days
@import brainyard.text.Words

@param Days dailies

<p class="note" data-today="${dailies.today().toString()}">
  @if(dailies.streak() == 0)
    The same for everyone, and a new one each day.
  @else
    <b>Puzzle streak: ${Words.count(dailies.streak(), "day")}.</b> ${dailies.playedToday() ? "Today’s is solved." : "Solve today’s to keep it going."}
  @endif
</p>
