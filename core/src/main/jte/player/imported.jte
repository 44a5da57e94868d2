@import brainyard.player.Imports
@import brainyard.text.PlayerText
@import brainyard.web.shell.PlayerPaths
@param Imports.Report report

!{var added = report.added();}
!{var name = report.player().name();}
!{boolean fresh = added.games() + added.decks() > 0;}
!{boolean known = report.knownGames() + report.knownDecks() > 0;}
<div class="stack outcome">
  <h3 tabindex="-1">${known && !fresh ? PlayerText.importNothingNew(name) : PlayerText.importArrived(name)}</h3>
  <p>
    @if(fresh)${PlayerText.importAdded(added.decks(), added.games())}@endif
    @if(known)${PlayerText.importKnown(report.knownDecks(), report.knownGames())}@endif
    @if(!fresh && !known)${PlayerText.importEmpty()}@endif
  </p>
  <a class="button small" href="${PlayerPaths.of(report.player())}">${PlayerText.importSeeProgress()}</a>
</div>
