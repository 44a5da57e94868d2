@import brainyard.guess.GuessView
@import brainyard.guess.Place
@import brainyard.text.Words
@import brainyard.web.game.TablePage
@import brainyard.web.guess.GuessWords
@import java.util.Collections

@param TablePage<GuessView> page

!{var view = page.table().state();}
@template.table.lobby(page = page, headline = page.game().title(), standings = GuessWords.standings(page.table()), news = @`
  @if(view.ask() != null)
    <div class="shown-card">
      @template.cards.card(view.dealt())
      <div><p class="note">${GuessWords.dealt(page.table())}</p><h2>${GuessWords.question(view.ask())}</h2></div>
    </div>
  @endif
  @if(view.last() != null)
    <div class="shown-card">
      @template.cards.card(view.last().card())
      <p>Pile ${Place.letter(view.last().pile())}, position ${view.last().position()} was the <b>${view.last().card().spoken()}</b>.</p>
    </div>
  @endif
  @template.guess.waiting(page, "room")
  @if(view.last() != null || view.ask() != null)
    <p class="note tries-to-go">${Words.count(Collections.max(view.triesLeft()), "try", "tries")} left</p>
  @endif
`)
