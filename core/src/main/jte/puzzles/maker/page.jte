@import brainyard.river.Figure
@import brainyard.river.Puzzle
@import brainyard.text.CommonText
@import brainyard.text.MakerText
@import brainyard.text.Words
@import brainyard.web.puzzles.MakerPages
@import brainyard.web.puzzles.PlayForm
@import brainyard.web.shell.Drawings
@import java.util.Arrays

@param MakerPages.Page page

!{var draft = page.draft();}
@template.shell.meadow(title = MakerText.title(), style = "maker", body = @`
  @template.shell.later(Drawings.ICONS)
  @template.shell.later(Arrays.stream(Figure.values()).map(Words::slug).toList())
  <div id="workbench" data-address="${page.word().map(MakerPages::address).orElse(null)}">
    <p id="verdict" class="panel" data-playable="${page.link().isPresent()}" role="status">${page.verdict()}</p>
    <form id="draft" class="panel box stack" method="post" action="/puzzles/maker">
      <h1>${MakerText.title()}</h1>
      <%-- Enter in a field presses a form's first button, which must not be one that removes someone. --%>
      <button hidden></button>
      <input id="title" name="title" value="${draft.title()}" placeholder="${MakerText.titlePlaceholder()}" aria-label="${MakerText.titleLabel()}" maxlength="80" autocomplete="off">
      <h2>${MakerText.castTitle()}</h2>
      <div class="parts">@for(int place = 0; place < draft.cast().size(); place++)@template.puzzles.maker.part(draft, place)@endfor</div>
      @if(draft.cast().size() < Puzzle.LARGEST_CAST)
        <div class="faces" role="group" aria-label="${MakerText.castAddLabel()}">
          <b aria-hidden="true">${MakerText.castAdd()}</b>
          @for(Figure figure : Figure.values())
            <button id="add-${Words.slug(figure)}" name="add" value="${figure.name()}" aria-label="${MakerText.castAddFigure(figure.any())}" data-repeatable>@template.shell.face(figure)</button>
          @endfor
        </div>
      @endif
      <h2>${MakerText.boatTitle()}</h2>
      <fieldset>
        <legend>${MakerText.boatSeats()}</legend>
        <div class="choices">@for(int seats = 1; seats <= Puzzle.MOST_SEATS; seats++)@template.shell.choice("seats", seats, draft.seats(), CommonText.verbatim(seats))@endfor</div>
      </fieldset>
      <label class="setting">
        ${MakerText.boatMostWeight()}
        <select id="max-weight" name="maxWeight"><option value="">${MakerText.boatAnyWeight()}</option>@template.puzzles.maker.numbers(40, draft.maxWeight().orElse(0))</select>
      </label>
      <h2>${MakerText.rulesTitle()}</h2>
      @for(int rule = 0; rule < draft.rules().size(); rule++)@template.puzzles.maker.clause(draft, rule)@endfor
      @if(draft.rules().size() < Puzzle.MOST_RULES)
        <div class="button-row">
          <button id="add-harms" class="chip add" name="addRule" value="harms">@template.shell.icon("i-plus") ${MakerText.harmsAdd()}</button>
          <button id="add-outnumbers" class="chip add" name="addRule" value="outnumbers">@template.shell.icon("i-plus") ${MakerText.outnumbersAdd()}</button>
        </div>
      @endif
    </form>
    <section id="finished" class="panel box stack">
      <h2>${MakerText.shareTitle()}</h2>
      @if(page.link().isPresent())
        @template.puzzles.choices(PlayForm.SHARED + page.word().orElseThrow(), page.players())
        @template.shell.link(page.link().get(), MakerText.shareLink())
      @else
        <p class="note">${MakerText.shareNotYet()}</p>
      @endif
    </section>
  </div>
`)
