@import brainyard.guess.progress.GuessReport
@import brainyard.guess.progress.Trend
@import brainyard.web.guess.GuessProgress
@import brainyard.web.guess.GuessWords
@import brainyard.web.guess.ProgressWords
@import java.util.stream.Collectors

@param GuessProgress page
@param GuessReport report

!{var points = report.trend().points();}
!{boolean averaged = page.chartsAll() && report.wholeGames() > points.size();}

<section class="panel box">
  <div class="box-head">
    <h2>Right tries, game by game</h2>
    @if(report.wholeGames() > points.size())
      <a class="text-link" href="${page.query(!averaged)}">${averaged ? "Show the last " + points.size() : "Show all " + report.wholeGames()}</a>
    @endif
  </div>
  @if(points.isEmpty())
    <p>Play a game to its end to start the chart.</p>
  @else
    <p class="note">
      @if(averaged)Each dot averages ${points.stream().map(Trend.Point::games).distinct().sorted().map(String::valueOf).collect(Collectors.joining(" or "))} games.@endif
      The taller the colour, the more cards there were. A dip after a step up is normal.
    </p>
    @template.guess.progress.chart(page.subject(), report.trend())
    <details class="fold">
      <summary>The same as a table</summary>
      <table>
        <thead><tr><th>When</th><th>Difficulty</th><th>Right</th><th>Points</th></tr></thead>
        <tbody>
          @for(Trend.Point point : points)
            <tr>
              <td>${page.subject().day(point.playedAt())}</td>
              <td>${point.difficulty().map(ProgressWords::difficulty).orElse("about " + point.cards() + " cards")}</td>
              <td>${point.percent()}%</td>
              <td>${GuessWords.score(point.points())}</td>
            </tr>
          @endfor
        </tbody>
      </table>
    </details>
  @endif
</section>
