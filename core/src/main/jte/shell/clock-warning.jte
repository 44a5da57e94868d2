@import brainyard.text.ShellText
<%-- What a screen reader is told when a clock on this page has so many seconds left. --%>
!{int seconds = 10;}
<template id="clock-warning" data-seconds="${seconds}" data-sentence="${ShellText.secondsLeft(seconds)}"></template>
