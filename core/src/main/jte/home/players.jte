@import brainyard.household.Household
@import brainyard.household.Player
@import brainyard.text.HomeText
@import brainyard.web.shell.PlayerPaths

@param Household household

<section class="panel box" aria-labelledby="players-title">
  <h2 id="players-title">${HomeText.playersHeading()}</h2>
  <div class="chips">
    @for(Player player : household.all())
      !{boolean picked = household.picked().contains(player);}
      <form method="post" action="${PlayerPaths.of(player)}/pick">
        <button id="player-${player.id()}" class="chip" name="picked" value="${String.valueOf(!picked)}" aria-pressed="${String.valueOf(picked)}">
          @template.shell.avatar(player.face())<span>${player.name()}</span>@if(picked)@template.shell.icon("i-tick")@endif
        </button>
      </form>
    @endfor
    <a class="chip add" href="/players/new">@template.shell.icon("i-plus") ${HomeText.playersAdd()}</a>
  </div>
</section>
