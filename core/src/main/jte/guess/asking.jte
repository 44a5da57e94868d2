@import brainyard.cards.Card
@import brainyard.guess.GuessMove
@import brainyard.guess.GuessView
@import brainyard.text.GuessText
@import brainyard.web.game.TablePage
@import brainyard.web.guess.GuessWords

@param TablePage<GuessView> page
@param int seat

<%-- The desk while a question is asked: the dealt card, and how this seat answers. --%>
!{var table = page.table();}
!{var view = table.state();}
!{var given = view.apart().flatMap(GuessView.SeparateState::answer);}
!{var following = view.followingAsk();}
<div id="asking" class="desk asking">
  <div class="question">
    @template.cards.place(view.ask().position())
    <p class="note">${GuessWords.dealt(table)}</p>
    <h2 id="asked" data-place="${view.ask().label()}">${GuessWords.question(view.ask())}</h2>
    @if(following.isPresent())
      <h2 id="following" data-place="${following.get().label()}">${GuessWords.question(following.get())}</h2>
    @endif
  </div>
  @if(given.isPresent())
    <p class="given" tabindex="-1" data-focus>${GuessText.askGiven(@`@template.cards.name(given.get())`)}</p>
    @template.guess.waiting(page, "desk")
  @elseif(view.resigned().get(seat))
    <p class="note">${GuessText.askGaveUp()}</p>
    @template.guess.waiting(page, "desk")
  @elseif(table.mine(seat))
    @template.cards.picker(page.request(seat, GuessMove.Guess.of(Card.DECK.get(0)).at(view.apart().map(GuessView.SeparateState::step))), view.rankOnly().contains(seat))
  @else
    <p class="deal">${GuessText.askElsewhere(table.name(seat))}</p>
  @endif
</div>
<div id="dealt" class="dealt">@template.cards.card(view.dealt())</div>
