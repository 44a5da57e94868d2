@import brainyard.cards.CardOrRank
@import brainyard.deck.Ask
@import brainyard.deck.DrillMove
@import brainyard.deck.DrillView
@import brainyard.player.KeptDeck
@import brainyard.text.DrillText
@import brainyard.web.deck.DeckWords
@import gg.jte.Content
@import java.util.Optional

@param KeptDeck kept
@param DrillView drill
@param DrillView.Cue cue

!{String request = DeckWords.request(drill, new DrillMove.Answer(Optional.empty()));}
<section id="question" class="panel drill-board">
  <div class="felt">
    @if(drill.last().isPresent() && drill.last().get().right())
      !{var last = drill.last().get();}
      !{Content name = @`@template.cards.name(CardOrRank.of(last.card()))`;}
      <p id="praise" class="tip">@template.shell.icon("i-tick") ${DrillText.praise(name, last.position())}</p>
    @endif
    <div class="cue" aria-hidden="true">
      @if(cue.ask() == Ask.BEFORE)<span class="wanted">@template.cards.card(null)<b>?</b></span>@endif
      @if(cue.card().isPresent())
        @template.cards.card(cue.card().get())
      @else
        <span class="wanted">@template.cards.card(null)<b>${cue.position().orElseThrow()}</b></span>
      @endif
      @if(cue.ask() == Ask.AFTER)<span class="wanted">@template.cards.card(null)<b>?</b></span>@endif
    </div>
  </div>
  <div class="drill-desk">
    <h2>${DeckWords.question(cue)}</h2>
    @if(cue.ask() == Ask.POSITION)
      @template.deck.drill.keypad(request, drill.n(), kept.deck().order().size())
    @else
      @template.cards.picker(request, false)
    @endif
    <p>
      <button type="button" id="pass" class="text-link" aria-keyshortcuts="N" data-move="${request}">${DrillText.pass()}</button>
      <small class="keys-hint">${cue.ask() == Ask.POSITION ? DrillText.keysPosition() : DrillText.keysCard()}</small>
    </p>
  </div>
</section>
