@import brainyard.web.game.TablePage

@param TablePage<?> page

<div class="welcome">
  <p class="code"><span class="unseen">The code is</span> <b>${page.table().code().spaced()}</b></p>
  @if(page.site().worksElsewhere())
    <p>Scan this, or open <b>${page.site().url().replaceFirst("^http://", "")}</b> and type the code.</p>
    @template.shell.link(page.site().plus(page.address()), "Link to this game")
  @else
    <p>Other devices cannot reach this computer yet. Stop Brainyard, and start it again with <code>./play --lan</code>. This game will be waiting.</p>
    <p class="note">Another browser on this computer can join now, by typing the code on the home page.</p>
  @endif
</div>
