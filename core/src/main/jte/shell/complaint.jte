@import brainyard.text.Message
@import java.util.Optional

@param Optional<?> error

@if(error.isPresent())
  <p class="form-error" role="alert">${Message.of(error.get())}</p>
@endif
