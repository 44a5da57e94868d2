@import brainyard.text.TableText
@import brainyard.web.game.TablePage

@param TablePage<?> page

<div class="welcome">
  <p class="code"><span class="unseen">${TableText.inviteCodeLabel()}</span> <b dir="ltr">${page.table().code().spaced()}</b></p>
  @if(page.site().worksElsewhere())
    <p>${TableText.inviteHow(page.site().url().replaceFirst("^http://", ""))}</p>
    @template.shell.link(page.site().plus(page.address()), TableText.inviteLink())
  @else
    <p>${TableText.inviteUnreachable(@`<code dir="ltr">./play --lan</code>`)}</p>
    <p class="note">${TableText.inviteSameComputer()}</p>
  @endif
</div>
