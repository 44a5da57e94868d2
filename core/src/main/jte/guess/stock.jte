<div class="stock" aria-hidden="true">@for(int card = 0; card < 3; card++)@template.cards.card(null)@endfor</div>
