@import brainyard.deck.Deck
@import brainyard.text.DeckText
@import brainyard.text.Message
@import brainyard.web.deck.DeckPages
@import brainyard.web.deck.DeckWords

@param DeckPages.Learning page

!{var kept = page.kept();}
!{var deck = kept.deck();}
!{var positions = page.positions();}
!{int first = positions.get(0);}
!{int last = positions.get(positions.size() - 1);}
@template.shell.meadow(title = Message.verbatim(deck.name()), style = "panel box deck-lesson", body = @`
  <form id="lesson" method="post" action="${DeckWords.address(kept)}/lessons/${first}" class="stack" data-deck="/api${DeckWords.address(kept)}">
    <%-- Enter in a note presses a form's first button, which must not be the way back. --%>
    <button hidden name="test" value="now"></button>
    <div class="heading-row">
      <button class="round" aria-label="${DeckText.lessonBack()}">@template.shell.icon("i-back")</button>
      <div><h1>${DeckText.lessonTitle(positions.size(), first, last)}</h1><p class="note">${DeckText.lessonAdvice()}</p></div>
    </div>
    <ol class="lesson-cards">
      @for(int position : positions)
        <li>
          <ol class="example">@template.cards.slot(position, deck.order().at(position))</ol>
          <input name="note${position}" data-position="${position}" value="${deck.note(position)}" maxlength="${Deck.LONGEST_NOTE}" placeholder="${DeckText.lessonNotePlaceholder()}" aria-label="${DeckText.lessonNoteLabel(deck.order().at(position).spoken(), position)}" autocomplete="off">
          <small>${DeckWords.record(kept, position)}</small>
        </li>
      @endfor
    </ol>
    <p id="unsaved" class="form-error" role="alert" data-sentence="${DeckText.lessonUnsaved("%1")}" data-offline="${DeckText.lessonOffline()}" hidden></p>
    <div class="lesson-actions">
      <button class="button" name="test" value="now">${DeckText.lessonTest()} @template.shell.icon("i-go")</button>
      @if(first > 1)<button class="button plain small" name="turn" value="${first - 1}">${DeckText.lessonPrevious()}</button>@endif
      @if(last < deck.order().size())<button class="button plain small" name="turn" value="${last + 1}">${DeckText.lessonNext()}</button>@endif
    </div>
  </form>
`)
