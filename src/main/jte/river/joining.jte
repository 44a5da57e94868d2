@import brainyard.web.table.TablePage
@param TablePage<?> page

<%-- Everyone plays the same puzzle, so there is nothing to choose. --%>
