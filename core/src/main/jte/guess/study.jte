@import brainyard.guess.GuessMove
@import brainyard.guess.GuessView
@import brainyard.guess.Phase
@import brainyard.guess.Place
@import brainyard.river.Figure
@import brainyard.text.GuessText
@import brainyard.web.game.TablePage
@import brainyard.web.guess.GuessScreen
@import brainyard.web.guess.GuessWords
@import java.time.Duration

@param TablePage<GuessView> page

!{var view = page.table().state();}
!{int piles = view.piles().size();}
!{int seat = GuessScreen.studyingSeat(page);}
!{boolean up = view.phase() == Phase.STUDY;}
<div id="study" class="cloth study">
  <div class="status">
    <div class="task">
      <h2>${up ? GuessText.studyHeading() : GuessWords.laidOut(view)}</h2>
      @if(view.studyEndsAt().isPresent())
        <p class="clock" role="timer" aria-label="${GuessText.studyTimeLeft()}">@template.shell.icon("i-clock")<b id="clock" data-millis-left="${Duration.between(page.now(), view.studyEndsAt().get()).toMillis()}"></b></p>
      @endif
      <button type="button" id="places" class="round" data-places aria-pressed="false" aria-label="${GuessText.studyPlaces()}" title="${GuessText.studyPlaces()}" aria-keyshortcuts="P">@template.shell.icon("i-pin")</button>
    </div>
    @if(piles > 1)
      <div class="tabs" role="group" aria-label="${GuessText.studyPiles()}">
        @for(int pile = 0; pile < piles; pile++)
          <button type="button" id="tab-${pile}" data-pile="${pile}" aria-pressed="${String.valueOf(pile == 0)}" aria-keyshortcuts="${Place.letter(pile)}">${GuessWords.pile(pile)}</button>
        @endfor
      </div>
    @endif
  </div>
  <div id="piles" class="piles" dir="ltr" role="group" aria-label="${GuessText.studyCards()}" tabindex="-1" data-focus="${up}">
    @for(int pile = 0; pile < piles; pile++)
      <ol id="pile-${pile}" class="pile" aria-label="${GuessWords.pile(pile)}" hidden="${pile > 0}">
        @for(int index = 0; index < view.piles().get(pile).size(); index++)
          @template.cards.slot(index + 1, view.piles().get(pile).get(index), "", true)
        @endfor
      </ol>
    @endfor
  </div>
  <div class="coach">
    @template.shell.figure(Figure.GOOSE)
    <p class="tip">${GuessWords.encouragement(view)}</p>
  </div>
  <%-- Ready never takes the place or the focus of the button before it: one press too many would end the study. --%>
  @if(!up)
    <button type="button" id="look" class="button" data-focus data-move="${page.request(seat, new GuessMove.Look())}">${GuessText.studyLook()}</button>
  @endif
  <div class="actions">
    @if(up)
      @if(piles > 1)
        <button type="button" id="next-pile" class="button" data-stepwise>${GuessText.studyNextPile()}</button>
      @endif
      <button type="button" id="ready" class="button ${piles > 1 ? "plain" : ""}" data-move="${page.request(seat, new GuessMove.Ready())}">${GuessText.studyReady()} @template.shell.icon("i-go")</button>
    @endif
  </div>
  @template.guess.stock()
</div>
