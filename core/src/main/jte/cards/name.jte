@import brainyard.cards.CardOrRank
@import brainyard.text.Message
@import brainyard.text.Words

@param CardOrRank answer
@param Message label = null

<b class="card-name ${answer.suit().map(Words::slug).orElse("")}" role="img" aria-label="${label == null ? answer.spoken() : label}">${answer.rank().index()}@if(answer.suit().isPresent())@template.shell.icon(Words.slug(answer.suit().get()))@endif</b>
