@import brainyard.web.shell.Assets



@template.shell.preload("scenery-wide.svg")
<svg viewBox="0 170 860 482" preserveAspectRatio="xMidYMax slice">
  <image href="${Assets.url("scenery-wide.svg")}" x="-560" y="-400" width="2400" height="1600"/>
  <use href="#fox" x="150" y="330" width="168" height="168"/>
  <use href="#cabbage" x="40" y="480" width="150" height="150"/>
  <g transform="translate(394 486) scale(.94)">
    <use href="#boat-back" width="320" height="150"/>
    <use href="#farmer" x="24" y="-122" width="176" height="229" class="rowing"/>
    <use href="#goose" x="158" y="-56" width="142" height="142"/>
    <use href="#boat-front" width="320" height="150"/>
    <use href="#oar" width="320" height="150" class="held"/>
  </g>
</svg>
