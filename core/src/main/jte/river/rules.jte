@import brainyard.river.Puzzle
@import brainyard.river.Rule
@import brainyard.text.Words
@import brainyard.web.river.RiverArt
@import brainyard.web.river.RiverWords

@param Puzzle puzzle

!{boolean brief = RiverArt.hasBriefRules(puzzle);}
<div class="rules ${brief ? "brief" : "long"}" role="group" aria-label="Rules" tabindex="${brief ? null : "0"}">
  @if(brief)<small aria-hidden="true">${RiverWords.commonGuard(puzzle).orElseThrow()}</small>@endif
  <ul>
    @if(!brief)
      <li class="facts">
        <span>${Words.count(puzzle.boat().seats(), "seat")}</span>
        @if(puzzle.boat().maxWeight().isPresent())
          <span><span class="badge weight">@template.shell.icon("i-weight")${puzzle.boat().maxWeight().get()}</span> at most</span>
        @endif
        @if(RiverWords.hasCosts(puzzle))<span><span class="badge pace">@template.shell.icon("i-clock")</span> the slowest counts</span>@endif
      </li>
    @endif
    @for(Rule rule : puzzle.allRules())
      <li>@template.river.rule(puzzle, rule, !brief)<span class="unseen">${RiverWords.rule(puzzle, rule)}</span></li>
    @endfor
  </ul>
</div>
