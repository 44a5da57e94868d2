@import brainyard.guess.GuessMove
@import brainyard.guess.GuessView
@import brainyard.web.table.TablePage

@param TablePage<GuessView> page
@param int dealer

!{var table = page.table();}
<%-- An early pupil must not shut the class out with one tap. --%>
!{boolean asksFirst = table.open() && !table.hosted();}
!{String move = page.request(dealer, new GuessMove.Deal());}
<div class="deal">
  @if(!table.alone())
    <p>@template.shell.avatar(table.face(dealer))<b>${table.separate() ? "Your" : table.name(dealer) + "’s"} turn</b></p>
  @endif
  @if(asksFirst)
    <button type="button" id="open-closing" class="button" data-focus data-opens="closing">Deal a card</button>
  @else
    <button type="button" id="deal" class="button" data-focus data-move="${move}">Deal a card</button>
  @endif
</div>
@if(asksFirst)
  @template.shell.confirmation(id = "closing", question = "Is everyone here?", words = "Nobody can join once the first card is dealt.", stay = "Wait for the others", go = @`
    <button id="deal-first" class="button plain small" formmethod="dialog" data-move="${move}">Yes, deal</button>
  `)
@endif
