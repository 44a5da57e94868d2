@import brainyard.river.AttemptReview
@import brainyard.river.RiverView
@import brainyard.text.ReviewText
@import brainyard.text.ShellText
@import brainyard.text.Words
@import brainyard.web.puzzles.ReviewPages
@import brainyard.web.river.RiverArt
@import brainyard.web.river.RiverWords
@import java.util.List

@param ReviewPages.Page page

!{var puzzle = page.review().puzzle();}
@template.shell.page(title = ShellText.title(ReviewText.replayTitle()), body = @`
  <main id="replay" class="screen river" data-events="${page.events().orElse(null)}">
    <header class="bar">
      <a class="round" href="${page.address()}/review" aria-label="${ReviewText.replayBack()}">@template.shell.icon("i-back")</a>
      <div class="panel who"><div><h1>${page.showsBest() ? ReviewText.bestWay() : ReviewText.replayAttempt(page.rowers().get(page.run()).name())}</h1></div></div>
      @template.shell.mute()
    </header>
    <div class="waters" dir="ltr" inert>@template.river.field(puzzle, RiverView.Board.start(puzzle))</div>
    <div class="commentary" aria-live="polite">
      @for(AttemptReview.Step step : page.steps())
        <p class="panel" hidden data-step data-load="${RiverArt.indexes(puzzle, step.crossing().aboard())}"
           data-attackers="${RiverArt.indexes(puzzle, step.crossing().attackers().orElse(List.of()))}"
           data-victims="${RiverArt.indexes(puzzle, step.crossing().victims().orElse(List.of()))}">
          <b>${step.counter()}</b> <span class="mark is-${Words.slug(step.mark())}">${RiverWords.mark(step)}</span>
          ${step.crossing().reason(puzzle).orElse(RiverWords.crossing(puzzle, step.crossing()))}
        </p>
      @endfor
    </div>
    <div id="watching" class="helm" dir="ltr">
      <a class="round" href="" aria-label="${ReviewText.replayRestart()}">@template.shell.icon("i-again")</a>
      <button type="button" id="pause" class="button small" aria-keyshortcuts="P">
        <span>@template.shell.icon("i-pause") ${ReviewText.replayPause()}</span>
        <span>@template.shell.icon("i-play") ${ReviewText.replayPlay()}</span>
      </button>
      <button type="button" id="step" class="round" aria-label="${ReviewText.replayStep()}" aria-keyshortcuts="N" data-repeatable>@template.shell.icon("i-next")</button>
    </div>
    <div id="watched" class="helm" dir="ltr" hidden>
      <a class="round" href="" aria-label="${ReviewText.replayRestart()}">@template.shell.icon("i-again")</a>
      <a class="button small" href="${page.address()}/review" data-focus>${ReviewText.replayBack()}</a>
    </div>
  </main>
`)
