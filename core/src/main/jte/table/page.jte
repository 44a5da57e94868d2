@import brainyard.table.TableView
@import brainyard.text.ShellText
@import brainyard.text.TableText
@import brainyard.web.game.TablePage
@import brainyard.web.shell.Avatar
@import brainyard.web.shell.Drawings
@import java.util.stream.IntStream

@param TablePage<?> page

!{var table = page.table();}
@template.shell.page(title = ShellText.title(page.game().title()), bundle = page.game().id(), body = @`
  @template.shell.later(Drawings.ICONS)
  <%-- With a device each, any face may yet come. --%>
  @template.shell.later(Avatar.drawings(table.separate() ? IntStream.range(0, Avatar.COUNT) : table.seats().stream().mapToInt(TableView.SeatView::face)))
  <main id="table" data-address="${page.address()}" data-events="${page.othersCanMove() ? TablePage.events(table.code()) : null}">
    @template.table.screen(page)
  </main>
  ${page.props()}
  @template.shell.trouble()
  @template.shell.clock-warning()
  <div role="status"><p id="offline" class="tip" hidden>${TableText.offline()}</p><p id="announcer" class="unseen"></p></div>
`)
