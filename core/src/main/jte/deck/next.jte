@import brainyard.player.KeptDeck
@import brainyard.text.DeckText
@import brainyard.web.deck.DeckWords

@param KeptDeck kept

<%-- The best thing to do next comes first. --%>
!{var lesson = kept.deck().nextLesson();}
@if(!kept.upToDate())
  <div class="chips">
    @if(kept.due() > 0)
      <form method="post" action="${DeckWords.address(kept)}/review">
        <button class="button small">${DeckText.nextReview(kept.due())}</button>
      </form>
    @endif
    @if(lesson.isPresent())
      <a class="button small ${kept.due() > 0 ? "plain" : ""}" href="${DeckWords.address(kept)}/lessons/${lesson.get().position()}">${DeckWords.learn(lesson.get().positions(kept.deck().order()))}</a>
    @endif
  </div>
@endif
