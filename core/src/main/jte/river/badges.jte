@import brainyard.river.Casting
@import brainyard.river.Member
@import brainyard.river.Puzzle
@import brainyard.web.river.RiverArt

@param Puzzle puzzle
@param Casting casting
@param Member member

<span class="badges" aria-hidden="true">
  @if(!casting.looksLikeItsName(member))
    <span class="badge name">${member.label()}</span>
  @elseif(casting.number(member).isPresent())
    <span class="badge">${casting.number(member).get()}</span>
  @endif
  @if(RiverArt.needsOarBadge(puzzle, member, casting.figure(member)))<span class="badge oar">@template.shell.icon("i-oar")</span>@endif
  @if(puzzle.boat().maxWeight().isPresent())<span class="badge weight">@template.shell.icon("i-weight")${member.weighs()}</span>@endif
  @if(member.costs() > 1)<span class="badge pace">@template.shell.icon("i-clock")${member.costs()}</span>@endif
</span>
