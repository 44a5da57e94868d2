@import brainyard.river.RiverGame
@import brainyard.text.RiverText
@import brainyard.web.game.SetupForm

@param SetupForm form

!{var usual = RiverGame.USUAL;}
<label class="setting">
  <span><b>${RiverText.optionsLimit()}</b> <small>${RiverText.par(usual.par())}</small></span>
  <input type="number" name="options.limit" value="${form.value("options.limit", usual.limit())}" min="${usual.par()}" max="${RiverGame.HIGHEST_LIMIT}" inputmode="numeric">
</label>
<a class="text-link" href="/puzzles">${RiverText.optionsAnother()}</a>
