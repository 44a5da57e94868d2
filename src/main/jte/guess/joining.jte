@import brainyard.web.table.TablePage
@param TablePage<?> page

<label class="tick"><input type="checkbox" name="option" value="rankOnly"> <span>Ranks only <small>no suits, so it is easier</small></span></label>
