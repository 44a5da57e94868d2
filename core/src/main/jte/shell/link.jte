@import brainyard.text.Message
@import brainyard.text.ShellText
@import brainyard.text.Wording
@import brainyard.web.shell.QrCode
@import brainyard.web.shell.SharedLink

@param SharedLink link
@param Wording label

<div class="handout">
  @if(link.worksElsewhere() && link.url().length() <= QrCode.LONGEST_TEXT)
    !{var code = QrCode.of(link.url());}
    <svg class="qr" viewBox="-4 -4 ${code.size() + 8} ${code.size() + 8}" role="img" aria-label="${ShellText.linkQrCode()}"><path d="${code.path()}"/></svg>
  @endif
  <div class="stack">
    @template.shell.copyable(Message.verbatim(link.url()), label, ShellText.linkCopy())
    @if(!link.worksElsewhere())
      <p class="note">${ShellText.linkOnlyHere(@`<code dir="ltr">./play --lan</code>`)}</p>
    @endif
  </div>
</div>
