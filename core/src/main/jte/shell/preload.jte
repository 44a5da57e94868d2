@import brainyard.web.shell.Assets

@param String picture
@param String media = null

<%-- Starts on a picture at once. The browser would otherwise find it only after it has laid the page out. --%>
<link rel="preload" href="${Assets.url(picture)}" as="image" media="${media}">
