@import brainyard.river.progress.Stars
@import brainyard.river.puzzles.Campaign
@import brainyard.web.puzzles.Hub
@import brainyard.web.river.RiverWords

@param Campaign.Chapter chapter
@param Hub hub

!{var entries = chapter.puzzles();}
!{var next = hub.next(entries).orElse(null);}
<section id="${chapter.id()}" class="panel box chapter">
  <div class="box-head">
    <h2>${chapter.title()}</h2>
    <p class="note">${hub.stars(entries)} of ${Stars.MOST * entries.size()} stars</p>
  </div>
  <p>${chapter.idea()}</p>
  <ol>
    @for(Campaign.Entry entry : entries)
      <li>
        <a class="${entry.equals(next) ? "up-next" : null}" href="/puzzles/${entry.source().toString()}" title="${entry.puzzle().heading()}, par ${entry.par()}">
          <b>${entries.indexOf(entry) + 1}</b><span class="unseen">${entry.puzzle().heading()}</span>
          @template.river.stars(hub.stars(entry))
        </a>
      </li>
    @endfor
  </ol>
  @for(Campaign.Entry entry : entries)
    @if(entry.origin().isPresent())
      <p class="note"><b>${entries.indexOf(entry) + 1}. ${RiverWords.headingAsSentence(entry.puzzle())}</b> ${entry.origin().get()}</p>
    @endif
  @endfor
</section>
