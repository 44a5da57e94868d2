

<label class="tick"><input type="checkbox" name="option" value="rankOnly"> <span>Ranks only <small>(easier: no suits)</small></span></label>
