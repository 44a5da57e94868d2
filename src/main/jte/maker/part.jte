@import brainyard.river.Member
@import brainyard.web.puzzles.Draft

@param Draft draft
@param int place

!{var part = draft.cast().get(place);}
!{String name = draft.member(place).label();}
<div role="group" aria-label="${name}">
  <input type="hidden" name="figure" value="${part.figure().name()}">
  <span class="who-is">@template.shell.face(part.figure())<b>${name}</b></span>
  <button id="remove-${place}" class="round" name="remove" value="${place}" aria-label="Remove ${name}">@template.shell.icon("i-cross")</button>
  <label class="tick"><input id="rows-${place}" type="checkbox" name="rows" value="${place}" checked="${part.rows()}"> Rows</label>
  <label><small>Weight</small><select id="weight-${place}" name="weight">@template.maker.numbers(20, part.weight())</select></label>
  <label><small>Moves</small><select id="cost-${place}" name="cost">@template.maker.numbers(Member.MOST_COST, part.cost())</select></label>
</div>
