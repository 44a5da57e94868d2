@import brainyard.river.progress.Stars
@import brainyard.river.puzzles.Campaign
@import brainyard.text.PuzzlesText
@import brainyard.web.puzzles.Hub
@import brainyard.web.river.RiverWords

@param Campaign.Chapter chapter
@param Hub hub

!{var entries = chapter.puzzles();}
!{var next = hub.next(entries).orElse(null);}
<section id="${chapter.id()}" class="panel box chapter">
  <div class="box-head">
    <h2>${chapter.title()}</h2>
    <p class="note">${PuzzlesText.stars(hub.stars(entries), Stars.MOST * entries.size())}</p>
  </div>
  <p>${chapter.idea()}</p>
  <ol>
    @for(Campaign.Entry entry : entries)
      <li>
        <a class="${entry.equals(next) ? "up-next" : null}" href="/puzzles/${entry.source().toString()}" title="${PuzzlesText.chapterEntry(entry.par(), entry.puzzle().heading())}">
          <b>${entries.indexOf(entry) + 1}</b><span class="unseen">${entry.puzzle().heading()}</span>
          @template.river.stars(hub.stars(entry))
        </a>
      </li>
    @endfor
  </ol>
  @for(Campaign.Entry entry : entries)
    @if(entry.origin().isPresent())
      <p class="note">${PuzzlesText.chapterOrigin(entries.indexOf(entry) + 1, entry.origin().get(), RiverWords.headingAsSentence(entry.puzzle()))}</p>
    @endif
  @endfor
</section>
