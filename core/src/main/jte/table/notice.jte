@import brainyard.river.Figure
@import brainyard.text.ShellText
@import brainyard.text.Wording
@import brainyard.web.game.TablePage

@param TablePage<?> page
@param String id
@param Wording headline
@param Wording words

<div id="${id}" class="screen meadow" data-moment="${page.moment()}" data-say="${headline}">
  <section class="panel message">
    @template.shell.figure(Figure.DOG)
    <h1>${headline}</h1>
    <p>${words}</p>
    <a class="button plain small" href="/">${ShellText.goHome()}</a>
  </section>
</div>
