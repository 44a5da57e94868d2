@import brainyard.cards.CardOrRank
@import brainyard.guess.GuessView
@import brainyard.river.Figure
@import brainyard.web.game.TablePage
@import brainyard.web.guess.GuessScreen
@import brainyard.web.guess.GuessWords

@param TablePage<GuessView> page

!{var table = page.table();}
!{var view = table.state();}
!{var ask = view.ask();}
!{var last = view.last();}
!{int pile = GuessScreen.pileInSight(view);}
!{String verdict = last == null ? "" : GuessScreen.outcome(last);}
!{Integer seat = table.separate() ? page.ownSeats().get(0) : view.dealer();}
<div id="quiz" class="cloth quiz" data-verdict="${verdict}">
  <div class="status">
    <h2>${GuessWords.pile(pile)}</h2>
    @if(ask != null && last != null)
      <p id="verdict" class="recap ${verdict}">
        @if(last.guess() != null)@template.shell.icon(last.right() ? "i-tick" : "i-cross")@endif
        ${GuessWords.earlier(last, ask, @`@template.cards.name(CardOrRank.of(last.card()))`)}
        @if(last.guess() != null)<b class="points">${GuessWords.score(last.right() ? 1 : -1)}</b>@endif
      </p>
    @endif
    <p id="tries" data-shown="${GuessScreen.verdictFingerprint(view)}">${GuessWords.triesLeft(view, seat)}</p>
  </div>
  <div class="piles" dir="ltr">
    <ol id="pile-${pile}" class="pile down" aria-label="${GuessWords.pile(pile)}">
      @for(int position = 1; position <= view.piles().get(pile).size(); position++)
        @if(ask == null && last != null && last.position() == position)
          @template.cards.slot(position, last.card(), "shown " + verdict)
        @else
          @template.cards.slot(position = position, card = null, style = ask != null && ask.position() == position ? "lit" : "")
        @endif
      @endfor
    </ol>
  </div>
  <div class="dealer">
    @template.guess.stock()
    @template.shell.figure(figure = Figure.GOOSE, mood = last == null || last.guess() == null ? "" : last.right() ? "happy" : "alarmed")
  </div>
  @if(ask != null)
    @template.guess.asking(page, seat)
  @else
    @template.guess.between(page)
  @endif
</div>
