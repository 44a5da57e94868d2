@param String name
@param Object value
@param Object chosen
@param String label
@param String note = ""

<label class="choice">
  <input type="radio" name="${name}" value="${value.toString()}" checked="${value.toString().equals(chosen.toString())}">
  <span>${label}@if(!note.isEmpty()) <small>${note}</small>@endif</span>
</label>
