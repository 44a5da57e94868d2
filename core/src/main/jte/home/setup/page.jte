@import brainyard.text.CommonText
@import brainyard.text.PlayerText
@import brainyard.text.SetupText
@import brainyard.web.game.SetupForm
@import brainyard.web.game.WhereEveryoneIs

@param SetupForm form

!{var game = form.game();}
!{int mostSeats = game.game().mostSharedSeats();}
@template.shell.meadow(title = game.title(), style = "panel setup", bundle = "front", body = @`
  <div class="setup-intro">
    <div class="cover" aria-hidden="true">${game.cover()}</div>
    <h1>${game.title()}</h1>
    <p class="note">${game.tagline()}</p>
    <button type="button" class="button plain small" data-opens="help" aria-keyshortcuts="?">
      @template.shell.icon("i-help") ${SetupText.help()}
    </button>
  </div>
  <form method="post" action="/play/${game.id()}">
    @template.shell.complaint(form.error())
    @template.home.setup.where(form.where())
    <fieldset id="seats" hidden="${form.where() != WhereEveryoneIs.HERE}">
      <legend>${SetupText.seats()}</legend>
      <div class="choices">
        @for(int seats = 1; seats <= mostSeats; seats++)
          @template.shell.choice("seats", seats, form.seats(), CommonText.verbatim(seats))
        @endfor
      </div>
    </fieldset>
    <fieldset data-seat="0" hidden="${form.seatsHere() == 0}">
      <legend>${SetupText.names()} <small>${SetupText.namesNote()}</small></legend>
      <div class="names">
        @for(int seat = 0; seat < mostSeats; seat++)
          <label data-seat="${seat}" hidden="${seat >= form.seatsHere()}">
            @template.shell.avatar(form.face(seat))
            <input name="name${seat}" value="${form.name(seat)}" placeholder="${PlayerText.unnamed(seat + 1)}" aria-label="${SetupText.nameLabel(seat + 1)}" list="known-players" autocomplete="off">
          </label>
        @endfor
      </div>
      @template.http.known(form.household().all())
    </fieldset>
    ${game.options(form)}
    <div class="start"><button class="button">${SetupText.start()} @template.shell.icon("i-go")</button></div>
  </form>
  ${game.help()}
`)
