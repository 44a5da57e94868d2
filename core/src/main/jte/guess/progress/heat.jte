@import brainyard.guess.Place
@import brainyard.guess.progress.GuessReport
@import brainyard.text.Words

@param GuessReport report

!{var heat = report.heat();}
<section class="panel box">
  <div class="box-head">
    <h2>Which positions stick?</h2>
    <p class="note">How often you were right, in your last ${report.recent() == 1 ? "game" : Words.count(report.recent(), "game")}</p>
  </div>
  <ol class="heat" aria-label="By position">
    @for(int index = 0; index < heat.byPosition().size(); index++)
      @template.guess.progress.cell(String.valueOf(index + 1), heat.byPosition().get(index))
    @endfor
  </ol>
  <ol class="heat by-pile" aria-label="By pile">
    @for(int pile = 0; pile < heat.byPile().size(); pile++)
      @template.guess.progress.cell("Pile " + Place.letter(pile), heat.byPile().get(pile))
    @endfor
  </ol>
</section>
