@import brainyard.guess.GuessMove
@import brainyard.guess.GuessView
@import brainyard.text.GuessText
@import brainyard.web.cards.CardArt
@import brainyard.web.game.TablePage
@import brainyard.web.guess.GuessScreen
@import brainyard.web.guess.GuessWords
@import java.util.stream.IntStream

@param TablePage<GuessView> page

!{var table = page.table();}
!{var view = table.state();}
!{boolean studying = GuessScreen.studying(view);}
<div id="cloth" class="screen guess" style="${CardArt.pileShape(view.settings().positions())}" data-moment="${page.moment()}" data-own="${GuessScreen.ownFingerprint(page)}"
     data-phase="${GuessScreen.phase(view)}" data-say="${GuessWords.announcement(table)}">
  @template.table.bar(separate = table.separate(), middle = @`
    <h1>${page.game().title()}</h1>
    @if(!studying || !table.separate() && view.resigned().contains(true))
      @template.guess.scores(table)
    @endif
  `)
  @if(studying)
    @template.guess.study(page)
  @else
    @template.guess.quiz(page)
  @endif
  @template.table.leave(page, IntStream.range(0, table.seats().size()).filter(seat -> !view.resigned().get(seat)).boxed().toList(), new GuessMove.Resign(),
    view.studyEndsAt().isPresent() ? GuessText.studyLeaving() : null)
  @if(table.separate())
    @template.table.players(page = page, standings = GuessWords.standings(table), news = @`@template.guess.waiting(page, "sheet")`)
  @endif
</div>
