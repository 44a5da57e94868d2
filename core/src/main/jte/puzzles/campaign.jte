@import brainyard.river.progress.Stars
@import brainyard.river.shelf.Shelf
@import brainyard.text.PuzzlesText
@import brainyard.text.RiverText
@import brainyard.web.puzzles.Hub
@import brainyard.web.river.RiverWords

@param Hub hub

!{var entries = Shelf.entries();}
!{var next = hub.next(entries);}
<section class="panel box stack">
  <div class="box-head">
    <h2>${PuzzlesText.campaignTitle()}</h2>
    <p class="note">${PuzzlesText.stars(hub.stars(entries), Stars.MOST * entries.size())}</p>
  </div>
  @if(next.isPresent())
    <p class="note">${PuzzlesText.campaignUpNext(RiverWords.headingAsSentence(next.get().puzzle()))}</p>
    @template.river.start(next.get().source().toString(), hub.household().duellists().subList(0, 1), RiverText.onwardNext(), "small")
  @else
    <div class="earned" aria-hidden="true">@template.river.stars(Stars.MOST)</div>
    <p>${PuzzlesText.campaignComplete()}</p>
  @endif
</section>
