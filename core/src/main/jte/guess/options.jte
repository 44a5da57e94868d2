@import brainyard.guess.Settings
@import brainyard.text.GuessText
@import brainyard.text.PlayerText
@import brainyard.text.TimeWords
@import brainyard.web.game.SetupForm
@import java.util.List

@param SetupForm form

<fieldset>
  <legend>${GuessText.optionsPiles()}</legend>
  <div class="choices">
    @for(int piles = 1; piles <= Settings.MOST_PILES; piles++)
      @template.shell.choice("options.piles", piles, form.value("options.piles", 1), GuessText.optionsPileCount(piles))
    @endfor
  </div>
</fieldset>
<fieldset>
  <legend>${GuessText.optionsCut()}</legend>
  <div class="choices">
    !{String cut = form.value("options.cut", "fair");}
    @template.shell.choice("options.cut", "fair", cut, GuessText.optionsFair(), GuessText.optionsFairNote())
    @template.shell.choice("options.cut", "plain", cut, GuessText.optionsPlain(), GuessText.optionsPlainNote())
  </div>
</fieldset>
<details class="fold" open="${form.error().isPresent()}">
  <summary>${GuessText.optionsMore()}</summary>
  <div class="stack">
    <label class="setting">
      <b>${GuessText.optionsPositions()}</b>
      <select name="options.positions">
        @for(int positions = Settings.MOST_POSITIONS; positions >= Settings.FEWEST_POSITIONS; positions--)
          <option selected="${form.value("options.positions", "").equals(String.valueOf(positions))}">${positions}</option>
        @endfor
      </select>
    </label>
    <label class="setting">
      <b>${GuessText.optionsClock()}</b>
      <select name="options.studySeconds">
        <option value="">${GuessText.optionsNoClock()}</option>
        @for(int seconds : List.of(15, 30, 60, 120, 180, 300, 600))
          <option value="${seconds}" selected="${form.value("options.studySeconds", "").equals(String.valueOf(seconds))}">${TimeWords.clock(seconds)}</option>
        @endfor
      </select>
    </label>
    <fieldset data-seat="0" hidden="${form.seatsHere() == 0}">
      <legend>${GuessText.optionsRanksOnly()} <small>${GuessText.optionsRanksOnlyNote()}</small></legend>
      <div class="names">
        @for(int seat = 0; seat < form.game().game().mostSharedSeats(); seat++)
          <label class="tick" data-seat="${seat}" hidden="${seat >= form.seatsHere()}">
            <input type="checkbox" name="seats.rankOnly" value="${seat}" checked="${form.ticked("seats.rankOnly", seat)}">
            <span data-name>${PlayerText.unnamed(seat + 1)}</span>
          </label>
        @endfor
      </div>
    </fieldset>
  </div>
</details>
<a class="text-link" href="/decks">${GuessText.optionsDecks()}</a>
