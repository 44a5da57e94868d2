@import brainyard.text.HomeText
<form class="panel box invitation joining" action="/join">
  <h2><label for="code">${HomeText.joinHeading()}</label></h2>
  <p class="note">${HomeText.joinNote()}</p>
  @template.table.code()
</form>
