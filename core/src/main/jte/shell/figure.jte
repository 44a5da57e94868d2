@import brainyard.river.Figure
@import brainyard.text.Words
@import brainyard.web.shell.Portrait

@param Figure figure
@param String mood = ""

<svg class="figure ${mood}" viewBox="0 0 200 ${Portrait.height(figure)}" aria-hidden="true"><use href="#${Words.slug(figure)}"/></svg>
