@import brainyard.web.cards.Loci

@param int position

<span class="locus" style="--position:${position}" role="img" aria-label="at the ${Loci.at(position)}"></span>
