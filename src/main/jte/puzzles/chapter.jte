@import brainyard.progress.Stars
@import brainyard.puzzles.Campaign
@import brainyard.river.Source
@import brainyard.web.puzzles.PuzzlePages
@import brainyard.web.river.RiverWords

@param Campaign.Chapter chapter
@param PuzzlePages.Hub hub

!{var sources = chapter.puzzles().stream().map(entry -> new Source(Source.Kind.CAMPAIGN, entry.id())).toList();}
!{var stars = sources.stream().map(source -> hub.stars().getOrDefault(source, 0)).toList();}
<form id="${chapter.id()}" class="panel box chapter" method="post" action="/puzzles/play">
  <div class="box-head">
    <h2>${chapter.title()}</h2>
    <p class="note">${stars.stream().mapToInt(earned -> earned).sum()} of ${Stars.MOST * stars.size()} stars</p>
  </div>
  <p>${chapter.idea()}</p>
  @template.puzzles.players(hub.names().subList(0, 1))
  <ol>
    @for(int index = 0; index < sources.size(); index++)
      !{var entry = chapter.puzzles().get(index);}
      <li>
        <button class="${index == stars.indexOf(0) ? "up-next" : "other"}" name="source" value="${sources.get(index).toString()}" title="${RiverWords.title(entry.puzzle())}, par ${entry.par()}">
          <b>${index + 1}</b><span class="unseen">${RiverWords.title(entry.puzzle())}</span>
          @template.puzzles.stars(stars.get(index))
        </button>
      </li>
    @endfor
  </ol>
  @for(int index = 0; index < sources.size(); index++)
    @if(chapter.puzzles().get(index).origin().isPresent())
      <p class="note"><b>${index + 1}. ${RiverWords.title(chapter.puzzles().get(index).puzzle())}.</b> ${chapter.puzzles().get(index).origin().get()}</p>
    @endif
  @endfor
</form>
