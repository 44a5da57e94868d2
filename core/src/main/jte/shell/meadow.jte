@import brainyard.text.ShellText
@import brainyard.text.Wording
@import gg.jte.Content

@param Wording title
@param String style
@param String bundle = "app"
@param Content body

<%-- A whole page that is not a game in play. --%>
@template.shell.page(title = ShellText.title(title), bundle = bundle, body = @`
  @template.shell.preload("meadow.svg")
  <div class="meadow">
    @template.shell.masthead()
    <main class="${style}">${body}</main>
  </div>
`)
