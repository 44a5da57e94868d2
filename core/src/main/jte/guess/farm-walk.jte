@import brainyard.cards.Card
@import brainyard.text.WalkText
@import brainyard.web.cards.Loci

@param String trainee

!{var places = Loci.PLACES;}
@template.shell.meadow(title = WalkText.title(), style = "panel box farm-walk places", body = @`
  <h1>${WalkText.title()}</h1>
  <p>${WalkText.introduction()}</p>
  <ol class="steps">
    <li>
      <p>${WalkText.stepRound(places.size())}</p>
      <ol class="walk">
        @for(int position = 1; position <= places.size(); position++)
          <li><span aria-hidden="true">@template.cards.place(position)</span><span><b>${position}</b> ${places.get(position - 1)}</span></li>
        @endfor
      </ol>
    </li>
    <li>
      <p>${WalkText.stepLeave()}</p>
      <ol class="scenes">
        <li>@template.cards.place(1)@template.cards.card(Card.parse("KH"))<p>${WalkText.sceneGate()}</p></li>
        <li>@template.cards.place(2)@template.cards.card(Card.parse("2S"))<p>${WalkText.scenePostbox()}</p></li>
        <li>@template.cards.place(3)@template.cards.card(Card.parse("5D"))<p>${WalkText.sceneWell()}</p></li>
      </ol>
    </li>
    <li>
      <p>${WalkText.stepLook()}</p>
      <details class="fold"><summary>${WalkText.showAnswer()}</summary><p>${WalkText.answer()}</p></details>
    </li>
  </ol>
  <label class="tick"><input type="checkbox" data-places checked> ${WalkText.showPlaces()}</label>
  <form method="post" action="/train">
    <button class="button" name="player" value="${trainee}">${WalkText.train()}</button>
  </form>
`)
