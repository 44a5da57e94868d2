@param String text
@param String label
@param String action

<textarea readonly rows="2" aria-label="${label}" data-selects-all>${text}</textarea>
<button type="button" class="button plain small" data-copies>${action}</button>
