@import brainyard.river.AttemptReview
@import brainyard.text.CommonText
@import brainyard.text.ReviewText
@import brainyard.text.RiverText
@import brainyard.text.Words
@import brainyard.web.puzzles.ReviewPages
@import brainyard.web.river.RiverWords
@import java.util.stream.Stream

@param ReviewPages.Page page

!{var review = page.review();}
!{int rowers = page.rowers().size();}
@template.shell.meadow(title = ReviewText.title(), style = "panel ending review", body = @`
  <div class="heading-row">
    <a class="round" href="${page.address()}" aria-label="${ReviewText.back()}">@template.shell.icon("i-back")</a>
    <div>
      <h1>${review.puzzle().heading()}</h1>
      <p class="note">${RiverText.par(review.par())} ${ReviewText.detours()}</p>
    </div>
  </div>
  <div class="runs" data-events="${page.events().orElse(null)}">
    @for(int run : Stream.concat(page.compared().stream(), Stream.of(rowers)).toList())
      !{var steps = run < rowers ? review.attempts().get(run) : review.best();}
      !{var name = run < rowers ? CommonText.verbatim(page.rowers().get(run).name()) : ReviewText.bestWay();}
      <section class="attempt">
        <div class="attempt-head">
          @if(run < rowers)@template.shell.avatar(page.rowers().get(run).face())@endif
          <h2>${name}</h2>
          @if(!steps.isEmpty())
            <a class="button plain small" href="${page.address()}/replay?run=${run}" aria-label="${ReviewText.watchNamed(name)}">@template.shell.icon("i-play") ${ReviewText.watch()}</a>
          @endif
        </div>
        @if(steps.isEmpty())<p class="note">${RiverText.crossingsNone()}</p>@endif
        <ol class="crossings" dir="ltr">
          @for(AttemptReview.Step step : steps)
            @template.river.crossing(review.puzzle(), step.crossing(), step.counter(), Words.slug(step.mark()), RiverWords.mark(step))
          @endfor
        </ol>
      </section>
    @endfor
  </div>
  @if(page.compared().size() < rowers)
    <nav class="chips" aria-label="${ReviewText.others()}">
      @for(int other : page.leading())
        @if(!page.compared().contains(other))<a class="chip plain" href="?run=${other}">${page.rowers().get(other).name()}</a>@endif
      @endfor
    </nav>
  @endif
  @template.puzzles.review.map(review, page.rowers(), page.compared())
`)
