@import brainyard.game.Words
@import brainyard.web.table.Company

@param Company chosen

<fieldset>
  <legend>Where is everyone?</legend>
  <div class="choices companies">
    @template.setup.choice("company", "here", Words.slug(chosen), "Here", "1 device")
    @template.setup.choice("company", "friend", Words.slug(chosen), "A friend", "2 devices")
    @template.setup.choice("company", "group", Words.slug(chosen), "A group", "up to 40")
    @template.setup.choice("company", "projector", Words.slug(chosen), "A class", "I only host")
  </div>
</fieldset>
