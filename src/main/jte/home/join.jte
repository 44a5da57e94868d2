<form class="panel box invitation" action="/join">
  <h2><label for="code">Join by code</label></h2>
  <p class="note">Has someone started a game for you?</p>
  <div class="one-line">
    <input id="code" name="code" placeholder="ABCD 2345" required autocomplete="off" autocapitalize="characters" spellcheck="false">
    <button class="button plain small">Join</button>
  </div>
</form>
