@import brainyard.text.Words
@import brainyard.web.game.WhereEveryoneIs

@param WhereEveryoneIs chosen

<fieldset>
  <legend>Where is everyone?</legend>
  <div class="choices whereabouts">
    @template.shell.choice("where", "here", Words.slug(chosen), "Here", "1 device")
    @template.shell.choice("where", "friend", Words.slug(chosen), "A friend", "2 devices")
    @template.shell.choice("where", "group", Words.slug(chosen), "A group", "up to 40")
    @template.shell.choice("where", "projector", Words.slug(chosen), "A class", "I only host")
  </div>
</fieldset>
