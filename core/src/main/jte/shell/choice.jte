@import brainyard.text.Wording
@param String name
@param Object value
@param Object chosen
@param Wording label
@param Wording note = null

<label class="choice">
  <input type="radio" name="${name}" value="${value.toString()}" checked="${value.toString().equals(chosen.toString())}">
  <span>${label}@if(note != null) <small>${note}</small>@endif</span>
</label>
