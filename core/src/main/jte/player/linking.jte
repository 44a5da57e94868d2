@import brainyard.household.Player
@import brainyard.text.PlayerText
@import brainyard.web.shell.PlayerPaths
@import brainyard.web.shell.SharedLink
@import java.util.Optional

@param Player player
@param Optional<SharedLink> made

<form id="link" method="post" action="${PlayerPaths.of(player)}/link" class="stack">
  <h2>${PlayerText.linkHeading()}</h2>
  @if(made.isPresent())
    <p>${PlayerText.linkMade(player.name())}</p>
    @template.shell.link(made.get(), PlayerText.linkHeading())
  @elseif(player.hasLink())
    <p>${PlayerText.linkExists(player.name())}</p>
    <button class="button plain small">${PlayerText.linkReplace()}</button>
    <p class="note">${PlayerText.linkReplaceNote()}</p>
  @else
    <p>${PlayerText.linkPurpose(player.name())}</p>
    <button class="button small">${PlayerText.linkMake()}</button>
  @endif
</form>
