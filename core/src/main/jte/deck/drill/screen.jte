@import brainyard.deck.DrillMove
@import brainyard.player.KeptDeck
@import brainyard.text.DrillText
@import brainyard.web.deck.DeckWords
@import java.time.Duration

@param KeptDeck kept

!{var drill = kept.drill();}
!{boolean paused = kept.untilBreak().filter(Duration::isNegative).isPresent();}
<div id="drill" class="drill" data-say="${paused ? DrillText.pauseSpoken() : DeckWords.announcement(drill)}" data-answered="${drill.score().answered()}"
     data-break-in="${paused ? null : kept.untilBreak().map(Duration::toMillis).orElse(null)}">
  <header class="masthead">
    @if(drill.finished())
      <a class="round" href="${DeckWords.address(kept)}" aria-label="${DrillText.back()}">@template.shell.icon("i-back")</a>
    @else
      <button type="button" id="stop" class="round" aria-label="${DrillText.stop()}" data-move="${DeckWords.request(drill, new DrillMove.Stop())}">@template.shell.icon("i-back")</button>
    @endif
    <h1>${kept.deck().name()}</h1>
    @if(!drill.finished())
      <p class="tip tally">
        @if(drill.endsAt().isPresent())
          <span>${DrillText.rightSoFar(drill.score().right())}</span> <b id="clock" role="timer" data-millis-left="${Duration.between(kept.now().toInstant(), drill.endsAt().get()).toMillis()}"></b>
        @else
          ${DrillText.toGo(drill.left())}
        @endif
      </p>
    @endif
    @template.shell.mute()
  </header>
  @if(drill.finished())
    @template.deck.drill.summary(kept, drill)
  @elseif(paused)
    @template.deck.drill.pause(drill)
  @elseif(drill.question().isPresent())
    @template.deck.drill.question(kept, drill, drill.question().get())
  @else
    @template.deck.drill.correction(kept, drill, drill.last().orElseThrow())
  @endif
</div>
