@import brainyard.guess.GuessMove
@import brainyard.guess.GuessView
@import brainyard.guess.Phase
@import brainyard.text.GuessText
@import brainyard.web.game.TablePage
@import brainyard.web.guess.GuessScreen
@import brainyard.web.guess.GuessWords

@param TablePage<GuessView> page

<%-- The desk between deals: how the last try went, and who deals next. --%>
!{var table = page.table();}
!{var view = table.state();}
!{var last = view.last();}
<div id="between" class="desk between">
  @if(last == null)
    <div class="verdict">
      <div>
        <h2>${GuessText.dealFaceDown()}</h2>
        <p id="first-deal" data-live>${!table.open() ? GuessText.dealNamesPosition() : page.onlyPlayer() ? GuessText.dealClosesGameAlone() : GuessText.dealClosesGame()}</p>
      </div>
    </div>
  @else
    <div id="verdict" class="verdict ${GuessScreen.outcome(last)}">
      @template.cards.card(last.card())
      <div>
        <h2>@if(last.guess() == null)${GuessText.verdictUnanswered()}@else@template.shell.icon(last.right() ? "i-tick" : "i-cross")${last.right() ? GuessText.verdictRight() : GuessText.verdictWrong()}@endif</h2>
        <p>${GuessWords.truth(last)}</p>
      </div>
    </div>
  @endif
  @if(view.dealer() == null)
    <p class="deal"><b>${GuessText.dealNoneLeft()}</b></p>
  @elseif(view.phase() == Phase.DEAL && table.mine(view.dealer()) && (table.hosted() || !GuessScreen.awaitsFirstDeal(table)))
    <div class="deal">
      @if(!table.alone())
        <p>@template.shell.avatar(table.face(view.dealer()))<b>${table.separate() ? GuessText.dealYourTurn() : GuessText.dealTurn(table.name(view.dealer()))}</b></p>
      @endif
      <button type="button" id="deal" class="button" data-focus data-move="${page.request(view.dealer(), new GuessMove.Deal())}">${GuessText.dealButton()}</button>
    </div>
  @elseif(table.separate())
    @template.guess.waiting(page, "desk")
  @else
    <p class="deal">${GuessText.dealElsewhere(table.name(view.dealer()))}</p>
  @endif
</div>
