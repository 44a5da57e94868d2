@import brainyard.river.Figure
@import brainyard.text.Message
@import brainyard.text.ShellText
@import brainyard.web.game.TablePage

@param TablePage<?> page
@param String id
@param Object headline
@param Object words

<div id="${id}" class="screen meadow" data-moment="${page.moment()}" data-say="${Message.of(headline)}">
  <section class="panel message">
    @template.shell.figure(Figure.DOG)
    <h1>${Message.of(headline)}</h1>
    <p>${Message.of(words)}</p>
    <a class="button plain small" href="/">${ShellText.goHome()}</a>
  </section>
</div>
