@import brainyard.river.progress.RiverReport
@import brainyard.text.Words
@import brainyard.web.game.Subject

@param Subject subject
@param RiverReport report

<section class="panel box">
  <div class="box-head">
    <h2>River Crossing</h2>
    @if(report.attempts() > 0)
      <p class="note">${report.solved()} solved in ${Words.count(report.attempts(), "attempt")}</p>
    @endif
  </div>
  @if(report.attempts() == 0)
    <p>No attempts yet. <a class="text-link" href="/play/river">The farmer is waiting</a></p>
  @else
    <table>
      <thead><tr><th>Latest puzzles</th><th>Attempts</th><th>Best</th><th>Par</th></tr></thead>
      <tbody>
        @for(RiverReport.PuzzleBest best : report.puzzles().stream().limit(8).toList())
          <tr>
            <td>${best.puzzle().heading()}</td>
            <td>${best.attempts()}</td>
            <td><b>@if(best.fewestMoves().isPresent())${best.fewestMoves().getAsInt()}@else none@endif</b></td>
            <td>${best.par()}</td>
          </tr>
        @endfor
      </tbody>
    </table>
  @endif
  @if(!report.rivals().isEmpty())
    <table>
      <thead><tr><th>Head to head</th><th>Won</th><th>Tied</th><th>Lost</th></tr></thead>
      <tbody>
        @for(RiverReport.HeadToHead record : report.rivals())
          <tr><td>Against ${record.rival()}<br><small>Latest: ${subject.day(record.lastMet())}</small></td><td>${record.won()}</td><td>${record.tied()}</td><td>${record.lost()}</td></tr>
        @endfor
      </tbody>
    </table>
  @endif
</section>
