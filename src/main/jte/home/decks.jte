@import brainyard.player.DeckSummary
@import java.util.Comparator
@import java.util.List

@param List<DeckSummary> decks

!{var due = decks.stream().filter(kept -> kept.due() > 0).sorted(Comparator.comparing(DeckSummary::due).reversed()).toList();}
<section class="panel box across" aria-labelledby="decks-title">
  <div class="box-head">
    <h2 id="decks-title">${due.isEmpty() ? "No cards are due today" : "Due today"}</h2>
    <a class="text-link" href="/decks">All decks</a>
  </div>
  @template.deck.list(due.isEmpty() ? decks.stream().limit(2).toList() : due.stream().limit(10).toList())
</section>
