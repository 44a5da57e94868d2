@import brainyard.cards.Card
@import brainyard.cards.CardOrRank
@import brainyard.text.GuessText


@template.shell.help(title = GuessText.title(), steps = @`
  <li>
    <p>${GuessText.helpLook()}</p>
    <ol class="example">
      @template.cards.slot(1, Card.parse("4H"))
      @template.cards.slot(2, Card.parse("KS"))
      @template.cards.slot(3, Card.parse("9D"))
    </ol>
  </li>
  <li>
    <p>${GuessText.helpDeal()}</p>
    <ol class="example down">
      @template.cards.slot(1, null)
      @template.cards.slot(2, null, "lit")
      @template.cards.slot(3, null)
    </ol>
  </li>
  <li><p>${GuessText.helpAnswer(@`@template.cards.name(CardOrRank.parse("KS"))`)}</p></li>
  <li><p>${GuessText.helpScore()}</p></li>
`, keys = @`
  <dt>${GuessText.helpQueenKeys()}</dt><dd>${GuessText.helpQueen()}</dd>
  <dt>${GuessText.helpTenKeys()}</dt><dd>${GuessText.helpTen()}</dd>
  <dt>${GuessText.helpPileKeys()}</dt><dd>${GuessText.helpPile()}</dd>
  <dt>${GuessText.helpPlacesKeys()}</dt><dd>${GuessText.helpPlaces()}</dd>
`)
