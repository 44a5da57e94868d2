@import brainyard.household.Player
@import brainyard.text.PlayerText
@import brainyard.text.ProgressText
@import brainyard.web.game.GamePages
@import brainyard.web.game.PlayerProgress
@import brainyard.web.shell.PlayerPaths
@import java.util.List

@param PlayerProgress page

!{var player = page.subject().player();}
!{var days = page.days();}
!{var panels = page.subject().catalogue().panels(page);}
@template.shell.meadow(title = ProgressText.title(player.name()), style = "progress", body = @`
  <div class="progress-head">
    <h1>${ProgressText.title(player.name())}</h1>
    <nav class="chips" aria-label="${ProgressText.players()}">
      @for(Player other : page.household().size() > 1 ? page.household() : List.<Player>of())
        <a class="chip" href="${PlayerPaths.of(other)}" aria-current="${other.equals(player) ? "page" : null}">@template.shell.avatar(other.face())<span>${other.name()}</span></a>
      @endfor
      <a class="chip plain" href="${page.subject().address()}/settings">${PlayerText.settingsTitle()}</a>
    </nav>
  </div>
  @if(page.onlyLatest().isPresent())
    <p class="panel box filter">${ProgressText.onlyLatest(page.onlyLatest().get())}</p>
  @endif
  @template.progress.panels(panels.get(GamePages.Panel.NOTICE))
  <div class="progress-main">
    @template.progress.panels(panels.get(GamePages.Panel.ABOVE_DECKS))
    @if(!page.decks().isEmpty())
      <section class="panel box stack"><h2>${ProgressText.decks()}</h2>@template.deck.list(page.decks())</section>
    @endif
    @template.progress.panels(panels.get(GamePages.Panel.BELOW_DECKS))
  </div>
  <div class="progress-side">
    @template.progress.panels(panels.get(GamePages.Panel.SIDE))
    @template.progress.days(days)
    @if(!player.hasLink() && !days.played().isEmpty())
      <section class="panel box">
        <h2>${ProgressText.keepSafeHeading()}</h2>
        <p class="note">${ProgressText.keepSafeNote()}</p>
        <a class="text-link" href="${page.subject().address()}/settings#link">${PlayerText.linkMake()}</a>
      </section>
    @endif
    @if(!page.latestGames().isEmpty())
      <section class="panel box">
        <h2>${ProgressText.latestGames()}</h2>
        @template.progress.history(page.subject(), page.latestGames())
        <a class="text-link" href="${page.subject().address()}/games">${ProgressText.allGames()}</a>
      </section>
    @endif
  </div>
`)
