@import brainyard.store.Player
@import brainyard.web.puzzles.Hub

@param Hub hub

<form class="chips" method="post" action="/puzzles/soloist" aria-label="Whose stars?">
  @for(Player player : hub.household().all())
    <button class="chip" name="name" value="${player.name()}" aria-pressed="${String.valueOf(hub.isFor(player))}">
      @template.shell.avatar(player.face())<span>${player.name()}</span>@if(hub.isFor(player))@template.shell.icon("i-tick")@endif
    </button>
  @endfor
  @if(hub.household().all().stream().noneMatch(hub::isFor))
    <button class="chip" aria-pressed="true">
      @template.shell.avatar(hub.household().all().size())<span>Player 1</span>@template.shell.icon("i-tick")
    </button>
  @endif
</form>
