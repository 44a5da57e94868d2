@import brainyard.text.Message
@param String name
@param Object value
@param Object chosen
@param Object label
@param Object note = ""

<label class="choice">
  <input type="radio" name="${name}" value="${value.toString()}" checked="${value.toString().equals(chosen.toString())}">
  <span>${Message.of(label)}@if(!note.equals("")) <small>${Message.of(note)}</small>@endif</span>
</label>
