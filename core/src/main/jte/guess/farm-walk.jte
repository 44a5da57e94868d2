@import brainyard.cards.Card
@import brainyard.web.cards.Loci

@param String trainee

!{var places = Loci.PLACES;}
@template.shell.meadow(title = "The farm walk", style = "panel box farm-walk places", body = @`
  <h1>The farm walk</h1>
  <p>This is the <b>method of loci</b>, an old trick that helps you remember a list in order. It takes a minute to pick up.</p>
  <ol class="steps">
    <li>
      <p><b>Walk round the farm in your head.</b> There are ${places.size()} places, and you always pass them in this order.</p>
      <ol class="walk">
        @for(int position = 1; position <= places.size(); position++)
          <li><span aria-hidden="true">@template.cards.place(position)</span><span><b>${position}</b> ${places.get(position - 1)}</span></li>
        @endfor
      </ol>
    </li>
    <li>
      <p><b>Leave each card at its place,</b> in a picture too silly to forget.</p>
      <ol class="scenes">
        <li>@template.cards.place(1)@template.cards.card(Card.parse("KH"))<p>The <b>king of hearts</b> swings on the <b>gate</b>, blowing kisses.</p></li>
        <li>@template.cards.place(2)@template.cards.card(Card.parse("2S"))<p><b>Two spades</b> are stuffed in the <b>postbox</b>, dripping mud.</p></li>
        <li>@template.cards.place(3)@template.cards.card(Card.parse("5D"))<p><b>Five diamonds</b> plop into the <b>well</b>, one by one.</p></li>
      </ol>
    </li>
    <li>
      <p><b>Go to the place, and look.</b> Try it now, without peeking: position 2 is the postbox. What is in it?</p>
      <details class="fold"><summary>Show me</summary><p>Two muddy spades: the 2 of spades!</p></details>
    </li>
  </ol>
  <label class="tick"><input type="checkbox" data-places checked> Show the places with my cards</label>
  <form method="post" action="/train">
    <button class="button" name="player" value="${trainee}">Train now</button>
  </form>
`)
