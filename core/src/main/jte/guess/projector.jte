@import brainyard.guess.GuessView
@import brainyard.text.GuessText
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
      <p>${GuessText.verdictProjected(view.last().card().spoken(), GuessText.pileLetter(view.last().pile()), view.last().position())}</p>
    </div>
  @endif
  @template.guess.waiting(page, "room")
  @if(view.last() != null || view.ask() != null)
    <p class="note tries-to-go">${GuessText.askTriesLeft(Collections.max(view.triesLeft()))}</p>
  @endif
`)
