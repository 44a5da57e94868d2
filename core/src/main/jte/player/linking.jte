@import brainyard.household.Player
@import brainyard.web.shell.PlayerPaths
@import brainyard.web.shell.SharedLink
@import java.util.Optional

@param Player player
@param Optional<SharedLink> made

<form id="link" method="post" action="${PlayerPaths.of(player)}/link" class="stack">
  <h2>Private link</h2>
  @if(made.isPresent())
    <p><b>Save this link now: it is shown only once.</b> Open it on your other device. Whoever has it can play as ${player.name()}.</p>
    @template.shell.link(made.get(), "Private link")
  @elseif(player.hasLink())
    <p>${player.name()} has a private link, and it still works. It cannot be shown again, so replace it if it is lost.</p>
    <button class="button plain small">Replace the link</button>
    <p class="note">The old link then stops working. Devices that have used it stay as they are.</p>
  @else
    <p>It brings ${player.name()} to a new device, or back to this one after its cookies are cleared.</p>
    <button class="button small">Make a private link</button>
  @endif
</form>
