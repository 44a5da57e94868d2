@import brainyard.deck.Ask
@import brainyard.player.KeptDeck
@import brainyard.text.DeckText
@import brainyard.text.TimeWords
@import brainyard.text.Words
@import brainyard.web.deck.DeckWords
@import brainyard.web.deck.PracticeForm
@import java.util.List

@param KeptDeck kept
@param PracticeForm form

!{int size = kept.deck().order().size();}
<form id="practice" class="panel box stack" method="post" action="${DeckWords.address(kept)}/practice" aria-labelledby="practice-title">
  <h2 id="practice-title">${DeckText.practiceTitle()}</h2>
  @if(form.fault().isPresent())
    <%-- The focus brings it into sight, since on a phone the form lies below the map. --%>
    <p class="form-error" role="alert" tabindex="-1" autofocus>${form.fault().get()}</p>
  @endif
  <fieldset class="asks">
    <legend class="unseen">${DeckText.practiceQuestions()}</legend>
    @for(Ask ask : Ask.values())
      <label class="tick"><input type="checkbox" name="ask" value="${Words.slug(ask)}" checked="${form.asks().contains(ask)}"> ${DeckText.practiceAsk(ask)}</label>
    @endfor
  </fieldset>
  <div class="two-fields">
    <label class="labelled"><b>${DeckText.practiceFrom()}</b><input type="number" name="from" value="${form.from()}" min="1" max="${size}" required></label>
    <label class="labelled"><b>${DeckText.practiceTo()}</b><input type="number" name="to" value="${form.to()}" min="1" max="${size}" required></label>
  </div>
  <fieldset>
    <legend><b>${DeckText.practiceClock()}</b></legend>
    <div class="choices">
      @template.shell.choice("seconds", "", form.seconds(), DeckText.practiceNoClock())
      @for(int seconds : List.of(60, 120, 300))
        @template.shell.choice("seconds", seconds, form.seconds(), TimeWords.clock(seconds))
      @endfor
    </div>
  </fieldset>
  <button class="button small ${kept.upToDate() ? "" : "plain"}">${DeckText.practiceStart()} @template.shell.icon("i-go")</button>
</form>
