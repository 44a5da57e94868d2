@import brainyard.household.Player
@import brainyard.text.PlayerText
@import brainyard.web.shell.PlayerPaths
@param Player player
@param int devices

!{String address = PlayerPaths.of(player);}
!{var name = player.name();}
<section id="devices" class="stack">
  <h2>${PlayerText.devicesHeading()}</h2>
  <p>${PlayerText.devicesCount(name, devices - 1)}</p>
  @if(devices > 1 || player.hasLink())
    <button type="button" class="button plain small" data-opens="remove-here">${PlayerText.removeHereOpen()}</button>
    @template.shell.confirmation(id = "remove-here", question = PlayerText.removeHereQuestion(name), stay = PlayerText.removeHereStay(),
        words = devices > 1 ? PlayerText.removeHereOthersRemain() : PlayerText.removeHereOnlyDevice(),
        go = @`<button class="button danger small" formaction="${address}/remove-here">${PlayerText.devicesConfirm()}</button>`)
  @else
    <p class="note">${PlayerText.devicesNeedsLink()}</p>
  @endif
  @if(devices > 1)
    <button type="button" class="button plain small" data-opens="remove-elsewhere">${PlayerText.removeElsewhereOpen()}</button>
    @template.shell.confirmation(id = "remove-elsewhere", question = PlayerText.removeElsewhereQuestion(name), stay = PlayerText.removeElsewhereStay(),
        words = PlayerText.removeElsewhereWarning(),
        go = @`<button class="button danger small" formaction="${address}/remove-elsewhere">${PlayerText.devicesConfirm()}</button>`)
  @endif
</section>
