@import brainyard.guess.progress.Trend
@import brainyard.text.GuessText
@import brainyard.web.game.Subject
@import brainyard.web.guess.GuessWords
@import java.util.List

@param Subject subject
@param Trend trend

!{var points = trend.points();}
!{var latest = trend.latest().orElseThrow();}
!{int mostCards = points.stream().mapToInt(Trend.Point::cards).max().orElseThrow();}
!{int mostPoints = Math.max(1, points.stream().mapToInt(point -> Math.abs(point.points())).max().orElseThrow());}
<div class="chart" dir="ltr" style="--count:${points.size()}" role="img"
     aria-label="${GuessText.trendDescription(latest.percent())}">
  <div class="scale">@for(int percent : List.of(100, 50, 0))<span>${GuessText.percent(percent)}</span>@endfor</div>
  <div class="plot">
    @for(Trend.Band band : trend.bands())
      !{int cards = band.sample().cards();}
      <div class="band weight-${(cards - 1) / 13}" style="--first:${band.first()};--length:${band.length()};--height:${100 * cards / mostCards}%">
        <b>${GuessText.trendBand(cards)}@if(band.sample().difficulty().flatMap(each -> each.settings().studySeconds()).isPresent())<span>@template.shell.icon("i-clock")</span>@endif</b>
      </div>
    @endfor
    <svg viewBox="-0.5 0 ${points.size()} 100" preserveAspectRatio="none">
      <polyline points="@for(int index = 0; index < points.size(); index++)${index},${100 - points.get(index).percent()} @endfor"/>
    </svg>
    @for(int index = 0; index < points.size(); index++)
      <i style="--index:${index};--height:${points.get(index).percent()}%"></i>
    @endfor
    <em>${GuessText.trendLatest(latest.percent())}</em>
  </div>
  <div class="scale"><span>${GuessWords.score(mostPoints)}</span><span>${GuessText.trendPointsAxis()}</span><span>${GuessWords.score(-mostPoints)}</span></div>
  <div class="bars">
    @for(Trend.Point point : points)
      <i class="${point.points() < 0 ? "loss" : "gain"}" style="--height:${50 * Math.abs(point.points()) / mostPoints}%"></i>
    @endfor
  </div>
  <div class="dates">@if(points.size() > 1)<span>${subject.day(points.get(0).playedAt())}</span>@endif<span>${subject.day(latest.playedAt())}</span></div>
</div>
