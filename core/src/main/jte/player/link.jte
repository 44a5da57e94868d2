@import brainyard.text.PlayerText
@import brainyard.text.ShellText
@import brainyard.web.player.LinkOffer
@import brainyard.web.shell.PlayerPaths

@param LinkOffer offer

@template.shell.meadow(title = PlayerText.welcomeTitle(), style = "panel message", body = @`
  @template.shell.avatar(offer.player().face(), "happy")
  <h1>${PlayerText.welcomeHeading(offer.player().name())}</h1>
  @if(offer.alreadyHere())
    <p>${PlayerText.welcomeAlreadyHere()}</p>
    <a class="button small" href="/">${ShellText.chooseGame()}</a>
    <a class="text-link" href="${PlayerPaths.of(offer.player())}">${PlayerText.welcomeSeeProgress()}</a>
  @else
    @template.shell.complaint(offer.error())
    @if(offer.twin().isPresent())
      <form method="post" class="stack">
        <p>${PlayerText.namesakeQuestion(offer.twin().get().name())}</p>
        <button class="button small" name="merge" value="yes">${PlayerText.namesakeYes()}</button>
        <p class="note">${PlayerText.namesakeBecomeYours()}</p>
      </form>
    @else
      <p>${PlayerText.welcomeReady()}</p>
    @endif
    <form method="post" class="stack">
      @if(offer.nameTaken())
        <label for="new-name">${PlayerText.namesakeRenameEverywhere()}</label>
        <input id="new-name" name="name" value="${offer.typed()}" placeholder="${PlayerText.namesakeNewName()}" required autocomplete="off">
      @endif
      <button class="button small ${offer.twin().isPresent() ? "plain" : ""}">${offer.twin().isPresent() ? PlayerText.namesakeNo() : PlayerText.welcomeAdd()}</button>
    </form>
  @endif
`)
