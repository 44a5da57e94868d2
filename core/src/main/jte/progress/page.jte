@import brainyard.household.Player
@import brainyard.web.game.GamePages
@import brainyard.web.game.PlayerProgress
@import brainyard.web.shell.PlayerPaths
@import java.util.List

@param PlayerProgress page

!{var player = page.subject().player();}
!{var days = page.days();}
!{var panels = page.subject().catalogue().panels(page);}
@template.shell.meadow(title = player.name() + "’s progress", style = "progress", body = @`
  <div class="progress-head">
    <h1>${player.name()}’s progress</h1>
    <nav class="chips" aria-label="Players">
      @for(Player other : page.household().size() > 1 ? page.household() : List.<Player>of())
        <a class="chip" href="${PlayerPaths.of(other)}" aria-current="${other.equals(player) ? "page" : null}">@template.shell.avatar(other.face())<span>${other.name()}</span></a>
      @endfor
      <a class="chip plain" href="${page.subject().address()}/settings">Settings</a>
    </nav>
  </div>
  @if(page.onlyLatest().isPresent())
    <p class="panel box filter">These figures come from the latest ${page.onlyLatest().get()} games. Older ones are still under All games, and in the export.</p>
  @endif
  @template.progress.panels(panels.get(GamePages.Panel.NOTICE))
  <div class="progress-main">
    @template.progress.panels(panels.get(GamePages.Panel.ABOVE_DECKS))
    @if(!page.decks().isEmpty())
      <section class="panel box stack"><h2>Decks</h2>@template.deck.list(page.decks())</section>
    @endif
    @template.progress.panels(panels.get(GamePages.Panel.BELOW_DECKS))
  </div>
  <div class="progress-side">
    @template.progress.panels(panels.get(GamePages.Panel.SIDE))
    @template.progress.days(days)
    @if(!player.hasLink() && !days.played().isEmpty())
      <section class="panel box">
        <h2>Keep this progress safe</h2>
        <p class="note">A private link brings it to a new device, or back to this one after its cookies are cleared.</p>
        <a class="text-link" href="${page.subject().address()}/settings#link">Make a private link</a>
      </section>
    @endif
    @if(!page.latestGames().isEmpty())
      <section class="panel box">
        <h2>Latest games</h2>
        @template.progress.history(page.subject(), page.latestGames())
        <a class="text-link" href="${page.subject().address()}/games">All games</a>
      </section>
    @endif
  </div>
`)
