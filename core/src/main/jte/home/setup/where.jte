@import brainyard.text.SetupText
@import brainyard.text.Words
@import brainyard.web.game.WhereEveryoneIs

@param WhereEveryoneIs chosen

<fieldset>
  <legend>${SetupText.whereQuestion()}</legend>
  <div class="choices whereabouts">
    @template.shell.choice("where", "here", Words.slug(chosen), SetupText.whereHere(), SetupText.whereHereNote())
    @template.shell.choice("where", "friend", Words.slug(chosen), SetupText.whereFriend(), SetupText.whereFriendNote())
    @template.shell.choice("where", "group", Words.slug(chosen), SetupText.whereGroup(), SetupText.whereGroupNote())
    @template.shell.choice("where", "projector", Words.slug(chosen), SetupText.whereProjector(), SetupText.whereProjectorNote())
  </div>
</fieldset>
