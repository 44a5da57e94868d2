@import brainyard.household.Player
@import brainyard.text.Words
@import brainyard.web.shell.PlayerPaths
@param Player player
@param int devices

!{String address = PlayerPaths.of(player);}
!{String name = player.name();}
<section id="devices" class="stack">
  <h2>Devices</h2>
  <p>${devices == 1 ? name + " is on this device only." : name + " is on this device and " + Words.count(devices - 1, "other") + "."}</p>
  @if(devices > 1 || player.hasLink())
    <button type="button" class="button plain small" data-opens="remove-here">Remove from this device</button>
    @template.shell.confirmation(id = "remove-here", question = "Remove " + name + " from this device?", stay = "Keep them here",
        words = devices > 1 ? "Their progress, decks and games stay on their other devices." : "This is their only device. Only their private link can bring them back, so be sure that you have it.",
        go = @`<button class="button danger small" formaction="${address}/remove-here">Remove them</button>`)
  @else
    <p class="note">Once they have a private link, they can leave this device and lose nothing.</p>
  @endif
  @if(devices > 1)
    <button type="button" class="button plain small" data-opens="remove-elsewhere">Remove from all other devices</button>
    @template.shell.confirmation(id = "remove-elsewhere", question = "Remove " + name + " from all other devices?", stay = "Keep them there",
        words = "They stay on this one, with all their progress. Their private link stops working, and you can make a new one.",
        go = @`<button class="button danger small" formaction="${address}/remove-elsewhere">Remove them</button>`)
  @endif
</section>
