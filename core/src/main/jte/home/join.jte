<form class="panel box invitation joining" action="/join">
  <h2><label for="code">Join by code</label></h2>
  <p class="note">Has someone started a game for you?</p>
  @template.table.code()
</form>
