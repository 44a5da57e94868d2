@import brainyard.text.PlayerText
@import brainyard.text.PuzzlesText
@import brainyard.text.RiverText
@import brainyard.web.puzzles.Offer

@param Offer offer

@template.shell.meadow(title = offer.puzzle().heading(), style = "panel box form-page", body = @`
  <div>
    <p class="note">${offer.heading()}</p>
    <h1>${offer.puzzle().heading()}</h1>
  </div>
  @template.river.story(offer.puzzle())
  @if(offer.par() == null)
    <p class="form-error">${PuzzlesText.offerImpossible()}</p>
  @else
    <p><b>${RiverText.par(offer.par())}</b></p>
    @if(offer.outOfDate())
      <p class="note">${PuzzlesText.offerOutOfDate()}</p>
    @endif
    @if(offer.begun().isPresent())
      <a class="text-link" href="/t/${offer.begun().get()}">${PuzzlesText.offerCarryOn()}</a>
    @endif
    @template.puzzles.choices(offer.source(), offer.household().duellists())
  @endif
  @if(offer.dailies().isPresent())@template.puzzles.streak(offer.dailies().get())@endif
  <div class="box-head">
    <a class="text-link" href="/puzzles">${PuzzlesText.offerAll()}</a>
    @if(offer.dailies().isEmpty())
      <a class="text-link" href="${offer.makerAddress()}">${PuzzlesText.offerChange()}</a>
    @elseif(offer.outOfDate())
      <a class="text-link" href="/daily">${PuzzlesText.dailyToday()}</a>
    @endif
  </div>
  @if(!offer.household().all().isEmpty())
    !{var soloist = offer.household().soloist();}
    <p class="box-head">${PuzzlesText.offerPlayingAs(soloist.isPresent() ? soloist.get().name() : PlayerText.unnamed(1))} <a class="text-link" href="/puzzles">${PuzzlesText.offerChangePlayer()}</a></p>
  @endif
`)
