@import brainyard.river.Figure
@import brainyard.web.game.TablePage

@param TablePage<?> page
@param String id
@param String headline
@param String words

<div id="${id}" class="screen meadow" data-moment="${page.moment()}" data-say="${headline}">
  <section class="panel message">
    @template.shell.figure(Figure.DOG)
    <h1>${headline}</h1>
    <p>${words}</p>
    <a class="button plain small" href="/">Go to the home page</a>
  </section>
</div>
