@import brainyard.guess.progress.GuessReport
@import brainyard.guess.progress.Trend
@import brainyard.text.GuessText
@import brainyard.web.guess.GuessProgress
@import brainyard.web.guess.GuessWords
@import brainyard.web.guess.ProgressWords

@param GuessProgress page
@param GuessReport report

!{var points = report.trend().points();}
!{boolean averaged = page.chartsAll() && report.wholeGames() > points.size();}

<section class="panel box">
  <div class="box-head">
    <h2>${GuessText.trendHeading()}</h2>
    @if(report.wholeGames() > points.size())
      <a class="text-link" href="${page.query(!averaged)}">${averaged ? GuessText.trendShowLatest(points.size()) : GuessText.trendShowAll(String.valueOf(report.wholeGames()))}</a>
    @endif
  </div>
  @if(points.isEmpty())
    <p>${GuessText.trendEmpty()}</p>
  @else
    <p class="note">
      @if(averaged)${ProgressWords.averaged(report.trend())}@endif
      ${GuessText.trendLegend()}
    </p>
    @template.guess.progress.chart(page.subject(), report.trend())
    <details class="fold">
      <summary>${GuessText.trendAsTable()}</summary>
      <table>
        <thead><tr><th>${GuessText.columnWhen()}</th><th>${GuessText.columnDifficulty()}</th><th>${GuessText.columnRight()}</th><th>${GuessText.columnPoints()}</th></tr></thead>
        <tbody>
          @for(Trend.Point point : points)
            <tr>
              <td>${page.subject().day(point.playedAt())}</td>
              <td>${point.difficulty().map(ProgressWords::difficulty).orElse(GuessText.trendMixedDifficulty(point.cards()))}</td>
              <td>${GuessText.percent(point.percent())}</td>
              <td>${GuessWords.score(point.points())}</td>
            </tr>
          @endfor
        </tbody>
      </table>
    </details>
  @endif
</section>
