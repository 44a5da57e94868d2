@import brainyard.guess.progress.GuessReport
@import brainyard.guess.progress.Miss
@import brainyard.text.GuessText
@import brainyard.text.TimeWords
@import brainyard.web.guess.ProgressWords

@param GuessReport report

!{int most = report.misses().values().stream().mapToInt(count -> count).max().orElse(0);}
<div class="pair">
  <section class="panel box">
    <h2>${GuessText.missesHeading()}</h2>
    @if(most == 0)
      <p>${GuessText.missesNone()}</p>
    @else
      <dl class="misses">
        @for(Miss kind : Miss.values())
          !{int count = report.misses().getOrDefault(kind, 0);}
          <div style="--share:${100 * count / most}%"><dt>${ProgressWords.miss(kind)}</dt><dd>${count}</dd></div>
        @endfor
      </dl>
    @endif
  </section>
  <section class="panel box">
    <h2>${GuessText.paceHeading()}</h2>
    <dl class="figures">
      <div><dt>${GuessText.paceStudy()}</dt><dd>${TimeWords.seconds(report.pace().studySecondsPerCard())}</dd></div>
      <div><dt>${GuessText.paceAnswer()}</dt><dd>${TimeWords.seconds(report.pace().answerSeconds())}</dd></div>
    </dl>
  </section>
</div>
