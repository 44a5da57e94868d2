@import brainyard.web.puzzles.Draft
@import java.util.Set

@param Draft draft
@param String field
@param String words
@param Set<Integer> chosen

<fieldset>
  <legend>${words}</legend>
  <div class="faces">
    @for(int place = 0; place < draft.cast().size(); place++)
      !{String number = draft.id(place).replaceAll("\\D", "");}
      <label class="portrait">
        <input id="${field}-${place}" type="checkbox" name="${field}" value="${place}" checked="${chosen.contains(place)}" aria-label="${draft.member(place).label()}">
        @template.shell.face(draft.cast().get(place).figure())
        @if(!number.isEmpty())<i>${number}</i>@endif
      </label>
    @endfor
  </div>
</fieldset>
