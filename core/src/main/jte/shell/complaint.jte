@import brainyard.text.Message
@import java.util.Optional

@param Optional<Message> error

@if(error.isPresent())
  <p class="form-error" role="alert">${error.get()}</p>
@endif
