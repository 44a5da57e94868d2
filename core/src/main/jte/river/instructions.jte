@import brainyard.river.Crossing
@import brainyard.river.Puzzle
@import brainyard.text.Message
@import brainyard.text.RiverText

@param Message title
@param Puzzle puzzle

@template.shell.help(title = title, steps = @`
  <li><p>${RiverText.helpGoal()}</p>@template.river.story(puzzle)</li>
  <li><p>${RiverText.helpBoarding()}</p></li>
  <li><p>${RiverText.helpCounting(Crossing.PENALTY)}</p></li>
  <li><p>${RiverText.helpTogether()}</p></li>
`, keys = @`
  @for(int index = 0; index < Math.min(9, puzzle.cast().size()); index++)
    <dt><kbd>${index + 1}</kbd></dt><dd>${RiverText.helpMember(puzzle.cast().get(index).label())}</dd>
  @endfor
  <dt>${RiverText.helpCrossKey()}</dt><dd>${RiverText.cross()}</dd>
  <dt>${RiverText.helpHintAndUndoKeys()}</dt><dd>${RiverText.helpHintAndUndo()}</dd>
`)
