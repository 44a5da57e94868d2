@import brainyard.household.Household
@import brainyard.household.Player

@param Household household

!{String name = household.foremost().map(Player::name).orElse("");}
<section class="panel box invitation" aria-labelledby="coach-title">
  <h2 id="coach-title">Card training</h2>
  <p class="note">@if(name.isEmpty())Start with four cards, and climb.@else The right next game for ${name}.@endif</p>
  <form class="box-head" method="post" action="/train">
    <a class="text-link" href="/farm-walk">Take the farm walk</a>
    <button class="button plain small" name="player" value="${Household.field(household.foremost(), 0)}">Train</button>
  </form>
</section>
