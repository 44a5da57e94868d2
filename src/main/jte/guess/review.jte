@import brainyard.guess.GuessView
@import brainyard.progress.Best
@import brainyard.progress.Ladder
@import brainyard.web.deck.DeckDraft
@import brainyard.web.guess.GuessWords
@import brainyard.web.guess.ProgressWords
@import brainyard.web.table.TablePage
@import gg.jte.Content
@import java.util.List

@param TablePage<GuessView> page

!{var table = page.table();}
!{var view = table.state();}
!{var guesses = view.guesses().orElseThrow();}
!{boolean played = !table.winners().isEmpty();}
!{int top = played ? view.scores().get(table.winners().get(0)) : 0;}
!{var level = GuessWords.level(view).filter(training -> table.seated());}
!{var best = Best.before(page.history(), table.code().text());}
!{String remark = level.isPresent() ? ProgressWords.step(level.get(), Ladder.after(page.history(), table.code().text()))
    : played && table.alone() && table.seated() ? GuessWords.againstBest(top, best)
    : page.crowded() ? "Here is where everyone came, and where every card sat." : "Here is where every card sat.";}
!{Content train = @`
  <form method="post" action="/train"><button class="button" name="player" value="${table.ownPlayers().get(0)}">Next game @template.shell.icon("i-go")</button></form>
`;}
@template.table.ending(
  page = page,
  headline = !table.alone() ? page.announcement() : played ? table.name(0) + " scored " + GuessWords.score(top) : table.name(0) + " gave up",
  remark = remark,
  cheer = played && (!table.alone() || top > best.orElse(0)),
  action = level.isPresent() ? train : null,
  body = @`
    @if(table.separate() && view.last() != null)@template.guess.last(view.last())@endif
    @if(page.crowded())
      @template.table.roster(page, GuessWords.standings(table))
    @else
      @template.guess.standings(table)
    @endif
    @for(int pile = 0; pile < view.piles().size(); pile++)
      @template.guess.revealed(pile, view.piles().get(pile), guesses.stream().flatMap(List::stream).toList(), table.seats())
    @endfor
    <a class="text-link" href="${DeckDraft.address(view.piles().stream().flatMap(List::stream).toList(), table.ownPlayers().stream().findFirst())}">Keep these cards as a deck</a>
  `)
