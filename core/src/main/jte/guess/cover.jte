@import brainyard.cards.Card



@template.shell.preload("back.svg")
<div class="fan">
  @template.cards.card(null)
  @template.cards.card(Card.parse("JC"))
  @template.cards.card(Card.parse("QD"))
  @template.cards.card(Card.parse("KH"))
  @for(int sparkle = 0; sparkle < 5; sparkle++)@template.shell.icon("sparkle")@endfor
</div>
