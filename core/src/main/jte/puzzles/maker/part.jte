@import brainyard.river.Member
@import brainyard.text.MakerText
@import brainyard.web.puzzles.Draft

@param Draft draft
@param int place

!{var part = draft.cast().get(place);}
!{int key = part.key();}
!{var name = draft.member(place).label();}
<div id="member-${key}" role="group" aria-label="${name}">
  <input type="hidden" name="member" value="${key}">
  <input type="hidden" name="figure" value="${part.figure().name()}">
  <span class="who-is">@template.shell.face(part.figure())<b>${name}</b></span>
  <button id="remove-${key}" class="round" name="remove" value="${key}" aria-label="${MakerText.castRemove(name)}">@template.shell.icon("i-cross")</button>
  <label class="tick"><input id="rows-${key}" type="checkbox" name="rows" value="${key}" checked="${part.rows()}"> ${MakerText.castRows()}</label>
  <label><small>${MakerText.castWeight()}</small><select id="weight-${key}" name="weight">@template.puzzles.maker.numbers(20, part.weight())</select></label>
  <label><small>${MakerText.castMoves()}</small><select id="cost-${key}" name="cost">@template.puzzles.maker.numbers(Member.MOST_COST, part.cost())</select></label>
</div>
