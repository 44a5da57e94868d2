<div id="trouble" class="notice" role="alert" hidden>
  <p></p>
  <button type="button" class="button small">Retry</button>
</div>
