@import brainyard.guess.Settings
@import brainyard.text.TimeWords
@import brainyard.text.Words
@import brainyard.web.game.SetupForm
@import java.util.List

@param SetupForm form

<fieldset>
  <legend>How many piles to remember?</legend>
  <div class="choices">
    @for(int piles = 1; piles <= Settings.MOST_PILES; piles++)
      @template.shell.choice("options.piles", piles, form.value("options.piles", 1), Words.count(piles, "pile"))
    @endfor
  </div>
</fieldset>
<fieldset>
  <legend>The cut</legend>
  <div class="choices">
    !{String cut = form.value("options.cut", "fair");}
    @template.shell.choice("options.cut", "fair", cut, "Fair", "each position once")
    @template.shell.choice("options.cut", "plain", cut, "Plain", "some come up again")
  </div>
</fieldset>
<details class="fold" open="${form.error().isPresent()}">
  <summary>Make it easier or harder</summary>
  <div class="stack">
    <label class="setting">
      <b>Cards in a pile</b>
      <select name="options.positions">
        @for(int positions = Settings.MOST_POSITIONS; positions >= Settings.FEWEST_POSITIONS; positions--)
          <option selected="${form.value("options.positions", "").equals(String.valueOf(positions))}">${positions}</option>
        @endfor
      </select>
    </label>
    <label class="setting">
      <b>Study clock</b>
      <select name="options.studySeconds">
        <option value="">None</option>
        @for(int seconds : List.of(15, 30, 60, 120, 180, 300, 600))
          <option value="${seconds}" selected="${form.value("options.studySeconds", "").equals(String.valueOf(seconds))}">${TimeWords.clock(seconds)}</option>
        @endfor
      </select>
    </label>
    <fieldset data-seat="0" hidden="${form.seatsHere() == 0}">
      <legend>Ranks only <small>no suits, so that a child can take on a grown-up</small></legend>
      <div class="names">
        @for(int seat = 0; seat < form.game().game().mostSharedSeats(); seat++)
          <label class="tick" data-seat="${seat}" hidden="${seat >= form.seatsHere()}">
            <input type="checkbox" name="seats.rankOnly" value="${seat}" checked="${form.ticked("seats.rankOnly", seat)}">
            <span data-name>Player ${seat + 1}</span>
          </label>
        @endfor
      </div>
    </fieldset>
  </div>
</details>
<a class="text-link" href="/decks">Keep a deck: learn one order for good</a>
