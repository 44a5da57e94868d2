@import brainyard.text.HomeText
<section class="panel box invitation" aria-labelledby="puzzles-title">
  <h2 id="puzzles-title">${HomeText.puzzlesHeading()}</h2>
  <p class="note">${HomeText.puzzlesNote()}</p>
  <div class="box-head">
    <a class="text-link" href="/daily">${HomeText.puzzlesDaily()}</a>
    <a class="button plain small" href="/puzzles">${HomeText.puzzlesAll()}</a>
  </div>
</section>
