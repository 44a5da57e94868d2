@import brainyard.river.Figure
@import brainyard.web.http.Errors
@import java.util.Map

@param Errors.Page page

@template.shell.meadow(title = "Oh dear", style = "panel message", body = @`
  @template.shell.figure(Figure.GOOSE, "alarmed")
  <h1>Oh dear!</h1>
  <p>${page.sentence()}</p>
  @if(page.status() == 503 && page.posted())
    <form method="post">
      @for(Map.Entry<String, String> field : page.fields())<input type="hidden" name="${field.getKey()}" value="${field.getValue()}">@endfor
      <button class="button">Try again</button>
    </form>
  @elseif(page.status() == 503)
    <a class="button" href="">Try again</a>
  @endif
  <a class="${page.status() == 503 ? "text-link" : "button"}" href="/">Go to the home page</a>
  @if(page.status() == 403)<a class="text-link" href="/players/new">I have played on another device</a>@endif
`)
