@param String typed = ""

<div class="one-line">
  <input id="code" name="code" value="${typed}" placeholder="ABCD 2345" required autocomplete="off" autocapitalize="characters" spellcheck="false">
  <button class="button plain small">Join</button>
</div>
