@import brainyard.cards.Card
@import brainyard.guess.GuessView
@import brainyard.guess.Place
@import brainyard.table.TableView
@import brainyard.web.game.TablePage
@import java.util.List

@param int pile
@param List<Card> cards
@param List<GuessView.ShownCard> guesses
@param List<TableView.SeatView> seats

<%-- With more than one seat, each guess shows whose it was. Of a crowd's, only the viewer's own are shown, and a count. --%>
!{boolean crowded = seats.size() > TablePage.FEW;}
<section class="revealed">
  <h2>Pile ${Place.letter(pile)}</h2>
  <ol>
    @for(int position = 1; position <= cards.size(); position++)
      <li class="slot">
        <b>${position}</b>
        @template.cards.card(cards.get(position - 1))
        !{var place = new Place(pile, position);}
        !{var here = guesses.stream().filter(made -> made.place().equals(place)).toList();}
        @if(crowded)<small>${here.stream().filter(GuessView.ShownCard::right).count()} right</small>@endif
        @for(GuessView.ShownCard made : here)
          @if(!crowded || seats.get(made.seat()).mine())
            <p class="said ${made.right() ? "right" : "wrong"}">
              @if(seats.size() > 1)
                @template.shell.avatar(seats.get(made.seat()).face())<span class="unseen">${seats.get(made.seat()).name()}:</span>
              @endif
              <span class="unseen">${made.right() ? "right" : "wrong"} with the</span>
              @template.cards.name(made.guess())
              @template.shell.icon(made.right() ? "i-tick" : "i-cross")
            </p>
          @endif
        @endfor
      </li>
    @endfor
  </ol>
</section>
