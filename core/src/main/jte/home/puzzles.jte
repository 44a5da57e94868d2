<section class="panel box invitation" aria-labelledby="puzzles-title">
  <h2 id="puzzles-title">More river puzzles</h2>
  <p class="note">A campaign, new ones, and your own.</p>
  <div class="box-head">
    <a class="text-link" href="/daily">Today’s puzzle</a>
    <a class="button plain small" href="/puzzles">Puzzles</a>
  </div>
</section>
