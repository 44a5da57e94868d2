@import brainyard.river.Figure

<form class="panel box joining" action="/join">
  <div class="stack">
    <h2><label for="code">Join by code</label></h2>
    <div class="one-line">
      <input id="code" name="code" placeholder="ABCD 2345" required autocomplete="off" autocapitalize="characters" spellcheck="false">
      <button class="button plain small">Join</button>
    </div>
  </div>
  @template.shell.figure(Figure.DOG)
</form>
