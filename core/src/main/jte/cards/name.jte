@import brainyard.cards.CardOrRank
@import brainyard.text.Words

@param CardOrRank answer

<b class="card-name ${answer.suit().map(Words::slug).orElse("")}" role="img" aria-label="${answer.spoken()}">${answer.rank().index()}@if(answer.suit().isPresent())@template.shell.icon(Words.slug(answer.suit().get()))@endif</b>
