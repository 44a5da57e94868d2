@import brainyard.river.progress.Stars
@import brainyard.river.shelf.Shelf
@import brainyard.text.RiverText
@import brainyard.web.puzzles.Hub
@import brainyard.web.river.RiverWords

@param Hub hub

!{var entries = Shelf.entries();}
!{var next = hub.next(entries);}
<section class="panel box stack">
  <div class="box-head">
    <h2>The campaign</h2>
    <p class="note">${hub.stars(entries)} of ${Stars.MOST * entries.size()} stars</p>
  </div>
  @if(next.isPresent())
    <p class="note">Up next: <b>${RiverWords.headingAsSentence(next.get().puzzle())}</b> Or choose from the chapters below.</p>
    @template.river.start(next.get().source().toString(), hub.household().duellists().subList(0, 1), RiverText.onwardNext(), "small")
  @else
    <div class="earned" aria-hidden="true">@template.river.stars(Stars.MOST)</div>
    <p><b>You have won every star!</b> The daily puzzle and the new ones never run out.</p>
  @endif
</section>
