@import brainyard.game.Words
@import brainyard.web.table.WhereEveryoneIs

@param WhereEveryoneIs chosen

<fieldset>
  <legend>Where is everyone?</legend>
  <div class="choices whereabouts">
    @template.setup.choice("where", "here", Words.slug(chosen), "Here", "1 device")
    @template.setup.choice("where", "friend", Words.slug(chosen), "A friend", "2 devices")
    @template.setup.choice("where", "group", Words.slug(chosen), "A group", "up to 40")
    @template.setup.choice("where", "projector", Words.slug(chosen), "A class", "I only host")
  </div>
</fieldset>
