@import brainyard.deck.DrillMove
@import brainyard.deck.DrillView
@import brainyard.river.Figure
@import brainyard.web.deck.DeckWords

@param DrillView drill

<section id="paused" class="panel message">
  @template.shell.figure(Figure.GOOSE)
  <h2>Taking a break?</h2>
  <p>Your question is waiting. Its time starts afresh when you carry on.</p>
  <button type="button" id="carry-on" class="button" data-focus data-move="${DeckWords.request(drill, new DrillMove.Next())}">Carry on @template.shell.icon("i-go")</button>
</section>
