@import brainyard.player.KeptDeck
@import brainyard.web.shell.Drawings
@import brainyard.web.deck.DeckWords
@import brainyard.web.guess.CardArt

@param KeptDeck kept

@template.shell.page(title = kept.deck().name() + " | Brainyard", body = @`
  @template.shell.later(Drawings.ICONS)
  @template.shell.later(CardArt.DRAWINGS)
  <main id="drilling" class="meadow" data-address="${DeckWords.address(kept)}/drill">@template.drill.screen(kept)</main>
  @template.shell.trouble()
  <p id="announcer" class="unseen" role="status"></p>
`)
