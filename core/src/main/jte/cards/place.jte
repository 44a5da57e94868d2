@import brainyard.text.WalkText
@import brainyard.web.cards.Loci

@param int position

<span class="locus" style="--position:${position}" role="img" aria-label="${WalkText.at(Loci.at(position))}"></span>
