@import brainyard.household.Player
@import brainyard.text.PlayerText
@import brainyard.web.shell.Avatar
@import brainyard.web.shell.PlayerPaths

@param Player player

<form method="post" action="${PlayerPaths.of(player)}/face" class="chips" aria-labelledby="face-title">
  <b id="face-title" class="chips-title">${PlayerText.faceHeading()}</b>
  @for(int face = 0; face < Avatar.COUNT; face++)
    <button class="chip portrait-only" name="face" value="${face}" aria-label="${PlayerText.faceLabel(Avatar.of(face).figure())}" aria-pressed="${String.valueOf(Avatar.of(face).equals(Avatar.of(player.face())))}">@template.shell.avatar(face)</button>
  @endfor
</form>
