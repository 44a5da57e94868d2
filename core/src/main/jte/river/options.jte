@import brainyard.river.RiverGame
@import brainyard.web.game.SetupForm
@import brainyard.web.river.RiverWords

@param SetupForm form

!{var usual = RiverGame.USUAL;}
<label class="setting">
  <span><b>Move limit</b> <small>${RiverWords.par(usual.par())}</small></span>
  <input type="number" name="options.limit" value="${form.value("options.limit", usual.limit())}" min="${usual.par()}" max="${RiverGame.HIGHEST_LIMIT}" inputmode="numeric">
</label>
<a class="text-link" href="/puzzles">Know this one? Choose another puzzle</a>
