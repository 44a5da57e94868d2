@import brainyard.river.Puzzle
@import brainyard.river.Rule
@import brainyard.text.RiverText
@import brainyard.web.river.RiverArt
@import brainyard.web.river.RiverWords

@param Puzzle puzzle

!{boolean brief = RiverArt.hasBriefRules(puzzle);}
<div class="rules ${brief ? "brief" : "long"}" role="group" aria-label="${RiverText.rulesLabel()}" tabindex="${brief ? null : "0"}">
  @if(brief)<small aria-hidden="true">${RiverWords.commonGuard(puzzle).orElseThrow()}</small>@endif
  <ul>
    @if(!brief)
      <li class="facts">
        <span>${RiverText.rulesSeats(puzzle.boat().seats())}</span>
        @if(puzzle.boat().maxWeight().isPresent())
          <span>${RiverText.rulesMostWeight(@`<span class="badge weight">@template.shell.icon("i-weight")${puzzle.boat().maxWeight().get()}</span>`)}</span>
        @endif
        @if(RiverWords.hasCosts(puzzle))<span>${RiverText.rulesPace(@`<span class="badge pace">@template.shell.icon("i-clock")</span>`)}</span>@endif
      </li>
    @endif
    @for(Rule rule : puzzle.allRules())
      <li>@template.river.rule(puzzle, rule, !brief)<span class="unseen">${RiverWords.rule(puzzle, rule)}</span></li>
    @endfor
  </ul>
</div>
