@import brainyard.guess.GuessView
@import brainyard.table.TableView
@import brainyard.text.GuessText
@import brainyard.web.game.Standing
@import brainyard.web.guess.GuessWords
@param TableView<GuessView> table

<%-- How each of a few players did, once the game is over. The best come first. --%>
!{var view = table.state();}
!{var guesses = view.guesses().orElseThrow();}
<ol class="standings" aria-label="${GuessText.scores()}">
  @for(Standing standing : GuessWords.standings(table))
    !{int seat = standing.seat();}
    <li class="${table.winners().contains(seat) && !table.alone() ? "best" : "other"}">
      @if(standing.place().isPresent() && !table.alone())<i>${GuessText.endingPlace(standing.place().getAsInt())}</i>@endif
      @template.shell.avatar(table.face(seat))
      <span>
        <b>${table.name(seat)}</b>
        <small>${GuessWords.record(table, seat)}</small>
      </span>
      @if(!guesses.get(seat).isEmpty())<em>${GuessWords.score(view.scores().get(seat))}</em>@endif
    </li>
  @endfor
</ol>
