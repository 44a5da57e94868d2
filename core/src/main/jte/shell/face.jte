@import brainyard.river.Figure
@import brainyard.text.Words
@import brainyard.web.shell.Portrait

@param Figure figure
@param String style = ""

<svg class="face ${style}" viewBox="${Portrait.face(figure)}" aria-hidden="true"><use href="#${Words.slug(figure)}" width="200" height="${Portrait.height(figure)}"/></svg>
