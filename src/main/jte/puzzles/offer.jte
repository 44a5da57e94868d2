@import brainyard.web.puzzles.Offer
@import brainyard.web.river.RiverWords

@param Offer offer

@template.shell.meadow(title = offer.puzzle().heading(), style = "panel box form-page", body = @`
  <div>
    <p class="note">${offer.heading()}</p>
    <h1>${offer.puzzle().heading()}</h1>
  </div>
  @template.river.story(offer.puzzle())
  @if(offer.par() == null)
    <p class="form-error">This puzzle is impossible, so it cannot be played.</p>
  @else
    <p><b>${RiverWords.par(offer.par())}</b></p>
    @template.puzzles.choices(offer.source(), offer.names())
  @endif
  @if(offer.dailies().isPresent())
    @template.puzzles.streak(offer.dailies().get())
  @else
    <a class="text-link" href="${offer.makerAddress()}">Change it in the maker</a>
  @endif
  @if(offer.names().get(0).isEmpty())
    <a class="text-link" href="/puzzles">All puzzles</a>
  @else
    <p class="box-head">Playing as ${offer.names().get(0)}. <a class="text-link" href="/puzzles">Change player</a></p>
  @endif
`)
