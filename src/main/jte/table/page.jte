@import brainyard.table.TableView
@import brainyard.web.shell.Avatar
@import brainyard.web.shell.Drawings
@import brainyard.web.shell.Html
@import brainyard.web.table.TablePage
@import java.util.List
@import java.util.stream.IntStream

@param TablePage<?> page

!{var table = page.table();}
@template.shell.page(title = page.game().title() + " | Brainyard", bundle = page.game().id(), body = @`
  @template.shell.later(Drawings.ICONS)
  <%-- A table that is open also needs the faces of those who have yet to join. --%>
  @template.shell.later(Avatar.drawings(table.open() ? IntStream.range(0, table.hosting().orElseThrow().capacity()) : table.seats().stream().mapToInt(TableView.SeatView::face)))
  @if(table.separate())@template.shell.later(List.of("dog"))@endif
  <main id="table" data-address="${page.address()}" data-events="${page.othersCanMove() ? TablePage.events(table.code()) : null}">
    @template.table.screen(page)
  </main>
  ${Html.part(page.game(), "props", page)}
  @template.shell.trouble()
  <div role="status"><p id="offline" class="tip" hidden>Connection lost. Trying again…</p><p id="announcer" class="unseen"></p></div>
`)
