@import brainyard.household.Household
@import brainyard.household.Player
@import brainyard.text.PlayerText
@import brainyard.text.PuzzlesText
@param Household household

!{var soloist = household.soloist().orElse(null);}
<form class="chips" method="post" action="/puzzles/soloist" aria-label="${PuzzlesText.whoseStars()}">
  @for(Player player : household.all())
    <button class="chip" name="player" value="${player.id()}" aria-pressed="${String.valueOf(player.equals(soloist))}">
      @template.shell.avatar(player.face())<span>${player.name()}</span>@if(player.equals(soloist))@template.shell.icon("i-tick")@endif
    </button>
  @endfor
  @if(soloist == null)
    <button type="button" class="chip" aria-pressed="true">
      @template.shell.avatar(household.all().size())<span>${PlayerText.unnamed(1)}</span>@template.shell.icon("i-tick")
    </button>
  @endif
</form>
