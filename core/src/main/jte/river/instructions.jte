@import brainyard.river.Crossing
@import brainyard.river.Puzzle

@param Object title
@param Puzzle puzzle

@template.shell.help(title = title, steps = @`
  <li><p><b>Get everyone over the river.</b> Mind who stays together!</p>@template.river.story(puzzle)</li>
  <li><p><b>Tap someone to put them in the boat.</b> Tap again to take them out. Then press the big yellow button.</p></li>
  <li><p><b>Every crossing counts.</b> If someone would get hurt, the boat stays and it counts as ${Crossing.PENALTY} moves. Finish before your moves run out.</p></li>
  <li><p><b>Playing together?</b> Do not peek. The fewest moves wins.</p></li>
`, keys = @`
  @for(int index = 0; index < Math.min(9, puzzle.cast().size()); index++)
    <dt><kbd>${index + 1}</kbd></dt><dd>${puzzle.cast().get(index).label()} in or out</dd>
  @endfor
  <dt><kbd>C</kbd></dt><dd>Cross the river</dd>
  <dt><kbd>H</kbd> <kbd>U</kbd></dt><dd>Hint and undo, when you play alone</dd>
`)
