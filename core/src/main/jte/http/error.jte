@import brainyard.river.Figure
@import brainyard.text.ShellText
@import brainyard.web.http.Errors
@import java.util.Map

@param Errors.Page page

@template.shell.meadow(title = ShellText.errorTitle(), style = "panel message", body = @`
  @template.shell.figure(Figure.GOOSE, "alarmed")
  <h1>${ShellText.errorHeading()}</h1>
  <p>${page.sentence()}</p>
  @if(page.status() == 503 && page.posted())
    <form method="post">
      @for(Map.Entry<String, String> field : page.fields())<input type="hidden" name="${field.getKey()}" value="${field.getValue()}">@endfor
      <button class="button">${ShellText.errorRetry()}</button>
    </form>
  @elseif(page.status() == 503)
    <a class="button" href="">${ShellText.errorRetry()}</a>
  @endif
  <a class="${page.status() == 503 ? "text-link" : "button"}" href="/">${ShellText.goHome()}</a>
  @if(page.status() == 403)<a class="text-link" href="/players/new">${ShellText.playedElsewhere()}</a>@endif
`)
