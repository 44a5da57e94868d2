@import brainyard.guess.GuessResult
@import brainyard.guess.GuessView
@import brainyard.guess.progress.Pace
@import brainyard.progress.PlayedGame
@import brainyard.text.TimeWords
@import brainyard.text.Words
@import java.util.List

@param PlayedGame<GuessResult> game
@param Pace pace

!{var result = game.result();}

<p>
  ${result.right()} right in ${Words.count(result.tries().size(), "try", "tries")}.
  You studied each card for ${TimeWords.seconds(pace.studySecondsPerCard())}, and usually answered in ${TimeWords.seconds(pace.answerSeconds())}.
</p>
@if(result.piles().isEmpty())
  <p>The cards stay face down until the game is over.</p>
@endif
@for(int pile = 0; pile < result.piles().size(); pile++)
  @template.guess.revealed(pile, result.piles().get(pile).cards(), result.tries().stream().map(made -> GuessView.ShownCard.of(0, made)).toList(), List.of())
@endfor
