@import brainyard.guess.progress.GuessReport
@import brainyard.text.CommonText
@import brainyard.text.GuessText
@import brainyard.web.guess.GuessWords

@param GuessReport report

!{var heat = report.heat();}
<section class="panel box">
  <div class="box-head">
    <h2>${GuessText.heatHeading()}</h2>
    <p class="note">${GuessText.heatNote(report.recent())}</p>
  </div>
  <ol class="heat" dir="ltr" aria-label="${GuessText.heatByPosition()}">
    @for(int index = 0; index < heat.byPosition().size(); index++)
      @template.guess.progress.cell(CommonText.verbatim(index + 1), heat.byPosition().get(index))
    @endfor
  </ol>
  <ol class="heat by-pile" dir="ltr" aria-label="${GuessText.heatByPile()}">
    @for(int pile = 0; pile < heat.byPile().size(); pile++)
      @template.guess.progress.cell(GuessWords.pile(pile), heat.byPile().get(pile))
    @endfor
  </ol>
</section>
