@import brainyard.web.shell.QrCode
@import brainyard.web.shell.SharedLink

@param SharedLink link
@param Object label

<div class="handout">
  @if(link.worksElsewhere() && link.url().length() <= QrCode.LONGEST_TEXT)
    !{var code = QrCode.of(link.url());}
    <svg class="qr" viewBox="-4 -4 ${code.size() + 8} ${code.size() + 8}" role="img" aria-label="QR code of the link"><path d="${code.path()}"/></svg>
  @endif
  <div class="stack">
    @template.shell.copyable(link.url(), label, "Copy the link")
    @if(!link.worksElsewhere())
      <p class="note">This link works only on this computer. For phones on your network, start Brainyard with <code>./play --lan</code>.</p>
    @endif
  </div>
</div>
