@import brainyard.guess.GuessView
@import brainyard.table.TableView
@import brainyard.text.GuessText
@import brainyard.text.Message
@import brainyard.web.guess.GuessScreen
@import brainyard.web.guess.GuessWords

@param TableView<GuessView> table

!{var view = table.state();}

!{var shown = GuessScreen.seatsInSight(table);}
<ul id="scores" class="scores ${table.seats().size() > 2 || table.separate() ? "crowd" : "few"}" aria-label="${GuessText.scores()}" data-live>
  @for(int seat : shown)
    !{boolean turn = table.separate() ? table.mine(seat) : Integer.valueOf(seat).equals(view.dealer());}
    <li id="score-${seat}" class="panel ${view.resigned().get(seat) ? "out" : "in"}" aria-current="${turn && !table.alone() ? "true" : null}">
      @template.shell.avatar(table.face(seat))
      <span><b>${table.name(seat)}</b> <small>${view.resigned().get(seat) ? GuessWords.departure(table.seats().get(seat)) : table.separate() ? Message.NONE : GuessText.askTriesLeftShort(view.triesLeft().get(seat))}</small></span>
      <em>${GuessWords.score(view.scores().get(seat))}</em>
    </li>
  @endfor
</ul>
