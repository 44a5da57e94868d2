@import brainyard.table.Waiting
@import brainyard.text.HomeText
@import brainyard.web.game.GamePages
@import java.util.Optional

@param GamePages<?, ?> game
@param Optional<Waiting> waiting

<section class="panel tile" aria-labelledby="${game.id()}-title">
  <div class="cover" aria-hidden="true">${game.cover()}</div>
  <div>
    <h2 id="${game.id()}-title">${game.title()}</h2>
    @if(waiting.isPresent())
      <a class="note text-link" href="/t/${waiting.get().code()}">${waiting.get().finished() ? HomeText.tileSeeResult() : HomeText.tileCarryOn()}</a>
    @else
      <p class="note">${game.tagline()}</p>
    @endif
  </div>
  <a class="button" href="/play/${game.id()}" aria-label="${HomeText.tilePlayLabel(game.title())}">${HomeText.tilePlay()}</a>
</section>
