@import brainyard.text.ShellText
@import brainyard.text.Wording
@import brainyard.web.shell.Assets
@import brainyard.web.shell.Drawings
@import brainyard.web.shell.Html
@import gg.jte.Content

@param Wording title
@param String bundle = "app"
@param Content body

<!doctype html>
<html lang="${Html.LANGUAGE}" dir="${Html.DIRECTION}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="theme-color" content="#8fd3e8">
<title>${title}</title>
<link rel="preload" href="${Assets.url("fredoka-everyday.woff2")}" as="font" type="font/woff2" crossorigin>
<link rel="icon" href="${Assets.url("icon.svg")}">
<script type="module" src="${Assets.url(bundle + ".js")}"></script>
@if(bundle.equals("app"))
  <link rel="stylesheet" href="${Assets.url("app.css")}">
@else
  <%-- A first visit begins on these pages. With its styles inside, one is laid out while its other files are coming. --%>
  $unsafe{"<style>" + Assets.text(bundle + ".css") + "</style>"}
@endif
</head>
<body data-connection-lost="${bundle.equals("app") ? ShellText.connectionLost() : null}">
<noscript><p class="notice">${ShellText.needsScript()}</p></noscript>
${Drawings.addedTo(body)}
</body>
</html>
