@import brainyard.river.Casting
@import brainyard.river.Member

@param Casting casting
@param Member member
@param String mood = ""
@param boolean numbered = true

<span class="portrait">@template.shell.face(casting.figure(member), mood)@if(numbered && casting.number(member).isPresent())<i>${casting.number(member).get()}</i>@endif</span>
