@import brainyard.cards.Card
@import brainyard.guess.GuessView
@import brainyard.guess.Place
@import brainyard.table.TableView
@import brainyard.text.GuessText
@import brainyard.web.game.TablePage
@import brainyard.web.guess.GuessWords
@import java.util.List

@param int pile
@param List<Card> cards
@param List<GuessView.ShownCard> guesses
@param List<TableView.SeatView> seats

<%-- With more than one seat, each guess shows whose it was. Of a crowd's, only the viewer's own are shown, and a count. --%>
!{boolean crowded = seats.size() > TablePage.FEW;}
<section class="revealed">
  <h2>${GuessWords.pile(pile)}</h2>
  <ol dir="ltr">
    @for(int position = 1; position <= cards.size(); position++)
      <li class="slot">
        <b>${position}</b>
        @template.cards.card(cards.get(position - 1))
        !{var place = new Place(pile, position);}
        !{var here = guesses.stream().filter(made -> made.place().equals(place)).toList();}
        @if(crowded)<small>${GuessText.revealedRightCount(here.stream().filter(GuessView.ShownCard::right).count())}</small>@endif
        @for(GuessView.ShownCard made : here)
          @if(!crowded || seats.get(made.seat()).mine())
            <p class="said ${made.right() ? "right" : "wrong"}">
              @if(seats.size() > 1)
                !{var player = seats.get(made.seat());}
                @template.shell.avatar(player.face())
                @template.cards.name(made.guess(), GuessText.revealedGuessBy(made.guess().spoken(), player.name(), made.right()))
              @else
                @template.cards.name(made.guess(), GuessText.revealedGuess(made.guess().spoken(), made.right()))
              @endif
              @template.shell.icon(made.right() ? "i-tick" : "i-cross")
            </p>
          @endif
        @endfor
      </li>
    @endfor
  </ol>
</section>
