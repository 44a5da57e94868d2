@import brainyard.guess.progress.Best
@import brainyard.text.GuessText
@import brainyard.text.TimeWords
@import brainyard.web.guess.GuessWords
@import brainyard.web.guess.ProgressWords
@import java.util.List

@param List<Best> bests

@if(!bests.isEmpty())
  <section class="panel box">
    <div class="box-head">
      <h2>${GuessText.bestsHeading()}</h2>
      <p class="note">${GuessText.bestsNote()}</p>
    </div>
    <table>
      <thead><tr><th>${GuessText.columnDifficulty()}</th><th>${GuessText.columnGames()}</th><th>${GuessText.columnBest()}</th><th>${GuessText.columnStudied()}</th></tr></thead>
      <tbody>
        @for(Best best : bests)
          <tr>
            <td><a class="text-link" href="?like=${best.game().code()}">${ProgressWords.difficulty(best.difficulty())}</a></td>
            <td>${best.games()}</td>
            <td><b>${GuessWords.score(best.game().result().points())}</b> <small>${GuessText.bestsOutOf(best.difficulty().tries())}</small></td>
            <td>${TimeWords.seconds(best.game().result().studyMillis() / 1000.0)}</td>
          </tr>
        @endfor
      </tbody>
    </table>
  </section>
@endif
