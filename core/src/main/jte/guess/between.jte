@import brainyard.guess.GuessMove
@import brainyard.guess.GuessView
@import brainyard.guess.Phase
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
        <h2>The cards stay face down</h2>
        <p id="first-deal" data-live>${!table.open() ? "Each card that is dealt names a position." : (page.onlyPlayer() ? "Nobody else has joined yet. " : "") + "The first deal closes the game to newcomers."}</p>
      </div>
    </div>
  @else
    <div id="verdict" class="verdict ${GuessWords.outcome(last)}">
      @template.cards.card(last.card())
      <div>
        <h2>@if(last.guess() == null)No answer@else@template.shell.icon(last.right() ? "i-tick" : "i-cross")${last.right() ? "Right! +1" : "Wrong. −1"}@endif</h2>
        <p>${GuessWords.truth(last)}</p>
      </div>
    </div>
  @endif
  @if(view.dealer() == null)
    <p class="deal"><b>That was the last try!</b></p>
  @elseif(view.phase() == Phase.DEAL && table.mine(view.dealer()) && (table.hosted() || !GuessScreen.awaitsFirstDeal(table)))
    <div class="deal">
      @if(!table.alone())
        <p>@template.shell.avatar(table.face(view.dealer()))<b>${table.separate() ? "Your" : table.name(view.dealer()) + "’s"} turn</b></p>
      @endif
      <button type="button" id="deal" class="button" data-focus data-move="${page.request(view.dealer(), new GuessMove.Deal())}">Deal a card</button>
    </div>
  @elseif(table.separate())
    @template.guess.waiting(page, "desk")
  @else
    <p class="deal">${table.name(view.dealer())} deals on another device.</p>
  @endif
</div>
