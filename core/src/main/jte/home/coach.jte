@import brainyard.household.Household
@import brainyard.text.HomeText

@param Household household

!{var player = household.foremost();}
<section class="panel box invitation" aria-labelledby="coach-title">
  <h2 id="coach-title">${HomeText.coachHeading()}</h2>
  <p class="note">${player.isEmpty() ? HomeText.coachFirst() : HomeText.coachNext(player.get().name())}</p>
  <form class="box-head" method="post" action="/train">
    <a class="text-link" href="/farm-walk">${HomeText.coachWalk()}</a>
    <button class="button plain small" name="player" value="${Household.field(player, 0)}">${HomeText.coachTrain()}</button>
  </form>
</section>
