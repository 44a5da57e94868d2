@import brainyard.guess.progress.GuessReport
@import brainyard.guess.progress.Miss
@import brainyard.text.TimeWords
@import brainyard.web.guess.ProgressWords

@param GuessReport report

!{int most = report.misses().values().stream().mapToInt(count -> count).max().orElse(0);}
<div class="pair">
  <section class="panel box">
    <h2>What did you say instead?</h2>
    @if(most == 0)
      <p>No misses in the games that you finished lately.</p>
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
    <h2>Your usual pace</h2>
    <dl class="figures">
      <div><dt>of study for each card</dt><dd>${TimeWords.seconds(report.pace().studySecondsPerCard())}</dd></div>
      <div><dt>to answer</dt><dd>${TimeWords.seconds(report.pace().answerSeconds())}</dd></div>
    </dl>
  </section>
</div>
