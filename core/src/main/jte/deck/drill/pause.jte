@import brainyard.deck.DrillMove
@import brainyard.deck.DrillView
@import brainyard.river.Figure
@import brainyard.text.DrillText
@import brainyard.web.deck.DeckWords

@param DrillView drill

<section id="paused" class="panel message">
  @template.shell.figure(Figure.GOOSE)
  <h2>${DrillText.pauseTitle()}</h2>
  <p>${DrillText.pauseExplanation()}</p>
  <button type="button" id="carry-on" class="button" data-focus data-move="${DeckWords.request(drill, new DrillMove.Next())}">${DrillText.pauseCarryOn()} @template.shell.icon("i-go")</button>
</section>
