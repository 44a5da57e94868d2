@import brainyard.river.progress.RiverReport
@import brainyard.text.RiverText
@import brainyard.web.game.Subject

@param Subject subject
@param RiverReport report

<section class="panel box">
  <div class="box-head">
    <h2>${RiverText.name()}</h2>
    @if(report.attempts() > 0)
      <p class="note">${RiverText.progressTotals(report.attempts(), report.solved())}</p>
    @endif
  </div>
  @if(report.attempts() == 0)
    <p>${RiverText.progressEmpty()} <a class="text-link" href="/play/river">${RiverText.progressInvitation()}</a></p>
  @else
    <table>
      <thead><tr><th>${RiverText.progressPuzzles()}</th><th>${RiverText.progressAttempts()}</th><th>${RiverText.progressBest()}</th><th>${RiverText.progressPar()}</th></tr></thead>
      <tbody>
        @for(RiverReport.PuzzleBest best : report.puzzles().stream().limit(8).toList())
          <tr>
            <td>${best.puzzle().heading()}</td>
            <td>${best.attempts()}</td>
            <td><b>@if(best.fewestMoves().isPresent())${best.fewestMoves().getAsInt()}@else ${RiverText.progressNoBest()}@endif</b></td>
            <td>${best.par()}</td>
          </tr>
        @endfor
      </tbody>
    </table>
  @endif
  @if(!report.rivals().isEmpty())
    <table>
      <thead><tr><th>${RiverText.progressHeadToHead()}</th><th>${RiverText.progressWon()}</th><th>${RiverText.progressTied()}</th><th>${RiverText.progressLost()}</th></tr></thead>
      <tbody>
        @for(RiverReport.HeadToHead record : report.rivals())
          <tr><td>${RiverText.progressAgainst(record.rival())}<br><small>${RiverText.progressLastMet(subject.day(record.lastMet()))}</small></td><td>${record.won()}</td><td>${record.tied()}</td><td>${record.lost()}</td></tr>
        @endfor
      </tbody>
    </table>
  @endif
</section>
