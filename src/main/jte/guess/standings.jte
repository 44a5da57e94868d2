@import brainyard.game.Words
@import brainyard.guess.GuessView
@import brainyard.table.TableView
@import brainyard.web.guess.GuessWords

@param TableView<GuessView> table

<%-- How each of a few players did, once the game is over. --%>
!{var view = table.state();}
!{var guesses = view.guesses().orElseThrow();}
<ul class="standings" aria-label="Scores">
  @for(int seat = 0; seat < table.seats().size(); seat++)
    <li class="${table.winners().contains(seat) && !table.alone() ? "best" : "other"}">
      @template.shell.avatar(table.face(seat))
      <span>
        <b>${table.name(seat)}</b>
        <small>${guesses.get(seat).stream().filter(GuessView.Verdict::right).count()} right in ${Words.count(guesses.get(seat).size(), "try", "tries")}${view.resigned().get(seat) ? ", " + GuessWords.departure(table.seats().get(seat)) : ""}${view.rankOnly().contains(seat) ? ", ranks only" : ""}</small>
      </span>
      <em>${GuessWords.score(view.scores().get(seat))}</em>
    </li>
  @endfor
</ul>
