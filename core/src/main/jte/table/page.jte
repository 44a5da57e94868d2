@import brainyard.table.TableView
@import brainyard.web.game.TablePage
@import brainyard.web.shell.Avatar
@import brainyard.web.shell.Drawings
@import java.util.stream.IntStream

@param TablePage<?> page

!{var table = page.table();}
@template.shell.page(title = page.game().title() + " | Brainyard", bundle = page.game().id(), body = @`
  @template.shell.later(Drawings.ICONS)
  <%-- With a device each, any face may yet come. --%>
  @template.shell.later(Avatar.drawings(table.separate() ? IntStream.range(0, Avatar.COUNT) : table.seats().stream().mapToInt(TableView.SeatView::face)))
  <main id="table" data-address="${page.address()}" data-events="${page.othersCanMove() ? TablePage.events(table.code()) : null}">
    @template.table.screen(page)
  </main>
  ${page.props()}
  @template.shell.trouble()
  <div role="status"><p id="offline" class="tip" hidden>Connection lost. Trying again…</p><p id="announcer" class="unseen"></p></div>
`)
