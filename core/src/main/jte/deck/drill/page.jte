@import brainyard.player.KeptDeck
@import brainyard.text.ShellText
@import brainyard.web.cards.CardArt
@import brainyard.web.deck.DeckWords
@import brainyard.web.shell.Drawings

@param KeptDeck kept

@template.shell.page(title = ShellText.title(kept.deck().name()), body = @`
  @template.shell.later(Drawings.ICONS)
  @template.shell.later(CardArt.DRAWINGS)
  <main id="drilling" class="meadow" data-address="${DeckWords.address(kept)}/drill">@template.deck.drill.screen(kept)</main>
  @template.shell.trouble()
  @template.shell.clock-warning()
  <p id="announcer" class="unseen" role="status"></p>
`)
