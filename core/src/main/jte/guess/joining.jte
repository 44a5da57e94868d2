@import brainyard.text.GuessText


<label class="tick"><input type="checkbox" name="option" value="rankOnly"> <span>${GuessText.optionsRanksOnly()} <small>${GuessText.optionsRanksOnlyJoiningNote()}</small></span></label>
