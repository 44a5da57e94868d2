@import brainyard.text.DrillText
@param String request
@param int n
@param int positions

<%-- The field calls up no keyboard on a phone, where the keys below fill it. Its id makes it new for each question. --%>
<form id="keypad" class="keypad" dir="ltr" data-request="${request}">
  <input id="number-${n}" name="position" inputmode="none" autocomplete="off" placeholder="${DrillText.keypadRange(positions)}" aria-label="${DrillText.keypadLabel()}" data-focus data-digits-only>
  @for(int digit = 1; digit <= 10; digit++)
    <button type="button" class="key" data-digit="${digit % 10}" aria-keyshortcuts="${digit % 10}" data-repeatable>${digit % 10}</button>
  @endfor
  <button type="button" class="key erase" data-digit="" aria-label="${DrillText.keypadErase()}" data-repeatable>@template.shell.icon("i-back")</button>
  <button id="send-number" class="button small">${DrillText.keypadSend()}</button>
</form>
