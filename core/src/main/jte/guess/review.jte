@import brainyard.guess.GuessView
@import brainyard.text.GuessText
@import brainyard.web.deck.DeckDraft
@import brainyard.web.game.TablePage
@import brainyard.web.guess.GuessEnding
@import brainyard.web.guess.GuessWords
@import gg.jte.Content
@import java.util.List

@param TablePage<GuessView> page

!{var table = page.table();}
!{var view = table.state();}
!{var guesses = view.guesses().orElseThrow();}
!{var ending = GuessEnding.of(page);}
!{Content train = @`
  <form method="post" action="/train"><button class="button" name="player" value="${table.ownPlayers().get(0)}">${GuessText.endingNextGame()} @template.shell.icon("i-go")</button></form>
`;}
@template.table.ending(
  page = page,
  headline = ending.headline(),
  remark = ending.remark(),
  cheer = ending.cheer(),
  action = ending.training() ? train : null,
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
    <a class="text-link" href="${DeckDraft.address(view.piles().stream().flatMap(List::stream).toList(), table.ownPlayers().stream().findFirst())}">${GuessText.endingKeepAsDeck()}</a>
  `)
