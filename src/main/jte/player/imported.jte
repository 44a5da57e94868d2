@import brainyard.game.Words
@import brainyard.player.Imports
@import brainyard.web.progress.ProgressPages
@param Imports.Report report

!{var added = report.added();}
!{String name = report.player().name();}
<div class="stack outcome">
  <h3 tabindex="-1">${added.games() + added.decks() > 0 ? name + " is here!" : "Nothing new for " + name}</h3>
  <p>
    ${Words.count(added.games(), "game")} and ${Words.count(added.decks(), "deck")} came in.
    @if(report.knownGames() + report.knownDecks() > 0)
      ${name} already had ${Words.count(report.knownGames(), "game")} and ${Words.count(report.knownDecks(), "deck")} of the file’s.
    @endif
  </p>
  <a class="button small" href="${ProgressPages.path(report.player())}">See the progress</a>
</div>
