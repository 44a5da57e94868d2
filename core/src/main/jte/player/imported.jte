@import brainyard.player.Imports
@import brainyard.web.player.ImportPages
@import brainyard.web.shell.PlayerPaths
@param Imports.Report report

!{var added = report.added();}
!{String name = report.player().name();}
!{String fresh = ImportPages.contents(added.games(), added.decks());}
!{String known = ImportPages.contents(report.knownGames(), report.knownDecks());}
<div class="stack outcome">
  <h3 tabindex="-1">${fresh.isEmpty() && !known.isEmpty() ? "Nothing new for " + name : name + " is here!"}</h3>
  <p>
    @if(!fresh.isEmpty())${fresh} came in.@endif
    @if(!known.isEmpty())They already had ${known} from this file.@endif
    @if(fresh.isEmpty() && known.isEmpty())The file has no games or decks.@endif
  </p>
  <a class="button small" href="${PlayerPaths.of(report.player())}">See the progress</a>
</div>
