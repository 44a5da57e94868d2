@import brainyard.text.Message
@import brainyard.web.puzzles.Draft
@import java.util.Set

@param Draft draft
@param String field
@param Message words
@param Set<Integer> chosen

<fieldset>
  <legend>${words}</legend>
  <div class="faces">
    @for(int place = 0; place < draft.cast().size(); place++)
      !{int key = draft.cast().get(place).key();}
      !{String number = draft.id(place).replaceAll("\\D", "");}
      <label class="portrait">
        <input id="${field}-${key}" type="checkbox" name="${field}" value="${key}" checked="${chosen.contains(key)}" aria-label="${draft.member(place).label()}">
        @template.shell.face(draft.cast().get(place).figure())
        @if(!number.isEmpty())<i>${number}</i>@endif
      </label>
    @endfor
  </div>
</fieldset>
