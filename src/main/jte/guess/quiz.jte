@import brainyard.game.Words
@import brainyard.guess.Answer
@import brainyard.guess.Card
@import brainyard.guess.GuessMove
@import brainyard.guess.GuessView
@import brainyard.guess.Place
@import brainyard.river.Figure
@import brainyard.web.table.TablePage
@import brainyard.web.guess.GuessWords

@param TablePage<GuessView> page

!{var table = page.table();}
!{var view = table.state();}
!{var ask = view.ask();}
!{var last = view.last();}
!{int pile = ask != null ? ask.pile() : last != null ? last.pile() : 0;}
!{String verdict = last == null ? "" : GuessWords.outcome(last);}
!{Integer seat = table.separate() ? page.ownSeats().get(0) : view.dealer();}
!{var given = view.apart().flatMap(GuessView.Apart::answer);}
<div id="quiz" class="cloth quiz" data-verdict="${verdict}">
  <div class="status">
    <h2>Pile ${Place.letter(pile)}</h2>
    @if(ask != null && last != null)
      <p id="verdict" class="recap ${verdict}">
        @if(last.guess() != null)@template.shell.icon(last.right() ? "i-tick" : "i-cross")@endif
        <span>${Place.letter(last.pile())}${last.position()}:</span> <span class="words">${last.right() ? "Right!" : "It was"}</span> @template.cards.name(Answer.of(last.card())) ${last.guess() == null ? "" : GuessWords.score(last.right() ? 1 : -1)}
      </p>
    @endif
    <p id="tries" data-shown="${last == null ? "" : last.pile() + " " + last.position() + " " + view.tries() + view.triesLeft()}">${Words.count(seat == null ? 0 : view.triesLeft().get(seat), "try", "tries")} left</p>
  </div>
  <div class="piles">
    <ol id="pile-${pile}" class="pile down" aria-label="Pile ${Place.letter(pile)}">
      @for(int position = 1; position <= view.piles().get(pile).size(); position++)
        @if(ask == null && last != null && last.position() == position)
          @template.guess.slot(position, last.card(), "shown " + verdict)
        @else
          @template.guess.slot(position = position, card = null, style = ask != null && ask.position() == position ? "lit" : "")
        @endif
      @endfor
    </ol>
  </div>
  <div class="dealer">
    <div class="stock" aria-hidden="true">@for(int card = 0; card < 3; card++)@template.cards.card(null)@endfor</div>
    @template.shell.figure(figure = Figure.GOOSE, mood = last == null ? "" : last.right() ? "happy" : "alarmed")
  </div>
  @if(ask != null)
    <div id="asking" class="desk asking">
      <div class="question">
        @template.loci.place(ask.position())
        <p class="note">${GuessWords.dealt(table)}</p>
        <h2>${GuessWords.question(ask)}</h2>
      </div>
      @if(table.separate() && (given.isPresent() || view.resigned().get(seat)))
        @if(given.isPresent())<p class="given" tabindex="-1" data-focus>You said @template.cards.name(given.get())</p>@endif
        @template.guess.waiting(page, "desk")
      @elseif(table.mine(seat))
        @template.cards.picker(page.request(seat, GuessMove.Guess.of(Card.DECK.get(0)).at(view.apart().map(GuessView.Apart::step))), view.rankOnly().contains(seat))
      @else
        <p class="deal">${table.name(view.dealer())} is answering on another device.</p>
      @endif
    </div>
    <div id="dealt" class="dealt">@template.cards.card(view.dealt())</div>
  @else
    @template.guess.between(page)
  @endif
</div>
