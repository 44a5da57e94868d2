@import brainyard.cards.Card
@import brainyard.cards.CardOrRank

@param Object title

@template.shell.help(title = title, steps = @`
  <li>
    <p><b>Look at the cards.</b> Remember which card sits at each number. Take as long as you like, unless you chose a clock.</p>
    <ol class="example">
      @template.cards.slot(1, Card.parse("4H"))
      @template.cards.slot(2, Card.parse("KS"))
      @template.cards.slot(3, Card.parse("9D"))
    </ol>
  </li>
  <li>
    <p><b>Turn them down and deal a card.</b> Its number picks a position. An ace is 1, a jack 11, a queen 12 and a king 13. Here a 2 was dealt.</p>
    <ol class="example down">
      @template.cards.slot(1, null)
      @template.cards.slot(2, null, "lit")
      @template.cards.slot(3, null)
    </ol>
  </li>
  <li><p><b>Which card sits there?</b> Tap its rank, then its suit: @template.cards.name(CardOrRank.parse("KS")). With more piles, you answer for each pile in turn.</p></li>
  <li><p><b>Right wins a point. Wrong loses one.</b> Playing together? Take turns to deal. The highest score wins.</p></li>
`, keys = @`
  <dt><kbd>Q</kbd> <kbd>H</kbd></dt><dd>Type a card: this is the queen of hearts</dd>
  <dt><kbd>10</kbd> <kbd>S</kbd></dt><dd>The 10 of spades</dd>
  <dt><kbd>A</kbd> <kbd>B</kbd> <kbd>C</kbd></dt><dd>Show that pile while you study</dd>
  <dt><kbd>P</kbd></dt><dd>Show the places of the farm walk</dd>
`)
