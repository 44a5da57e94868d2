@import brainyard.text.TableText
@param String typed = ""

<div class="one-line">
  <input id="code" name="code" dir="ltr" value="${typed}" placeholder="${TableText.codeExample()}" required autocomplete="off" autocapitalize="characters" spellcheck="false">
  <button class="button plain small">${TableText.joinButton()}</button>
</div>
