@import brainyard.household.Player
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
    @if(offer.outOfDate())
      <p class="note">This is not today’s puzzle, so it will not count for your puzzle streak.</p>
    @endif
    @if(offer.begun().isPresent())
      <a class="text-link" href="/t/${offer.begun().get()}">You have begun this one. Carry on with it</a>
    @endif
    @template.puzzles.choices(offer.source(), offer.household().duellists())
  @endif
  @if(offer.dailies().isPresent())@template.puzzles.streak(offer.dailies().get())@endif
  <div class="box-head">
    <a class="text-link" href="/puzzles">All puzzles</a>
    @if(offer.dailies().isEmpty())
      <a class="text-link" href="${offer.makerAddress()}">Change it in the maker</a>
    @elseif(offer.outOfDate())
      <a class="text-link" href="/daily">Today’s puzzle</a>
    @endif
  </div>
  @if(!offer.household().all().isEmpty())
    <p class="box-head">Playing as ${offer.household().soloist().map(Player::name).orElse("Player 1")}. <a class="text-link" href="/puzzles">Change player</a></p>
  @endif
`)
