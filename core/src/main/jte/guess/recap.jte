@import brainyard.guess.GuessResult
@import brainyard.guess.GuessView
@import brainyard.guess.progress.Pace
@import brainyard.progress.PlayedGame
@import brainyard.text.GuessText
@import brainyard.text.TimeWords
@import java.util.List

@param PlayedGame<GuessResult> game
@param Pace pace

!{var result = game.result();}

<p>
  ${GuessText.historyRecord(result.right(), result.tries().size())}
  ${GuessText.historyPace(TimeWords.seconds(pace.answerSeconds()), TimeWords.seconds(pace.studySecondsPerCard()))}
</p>
@if(result.piles().isEmpty())
  <p>${GuessText.historyFaceDown()}</p>
@endif
@for(int pile = 0; pile < result.piles().size(); pile++)
  @template.guess.revealed(pile, result.piles().get(pile).cards(), result.tries().stream().map(made -> GuessView.ShownCard.of(0, made)).toList(), List.of())
@endfor
