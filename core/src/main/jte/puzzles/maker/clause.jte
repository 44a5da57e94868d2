@import brainyard.web.puzzles.Draft

@param Draft draft
@param int rule

!{var clause = draft.rules().get(rule);}
<div id="rule-${clause.key()}" class="clause" role="group" aria-label="Rule ${rule + 1}">
  <input type="hidden" name="clause" value="${clause.key()}">
  <input type="hidden" name="rule" value="${clause.outnumbers() ? "outnumbers" : "harms"}">
  <div class="box-head">
    <h3>Rule ${rule + 1}</h3>
    <button id="remove-rule-${clause.key()}" class="round" name="removeRule" value="${clause.key()}" aria-label="Remove rule ${rule + 1}">@template.shell.icon("i-cross")</button>
  </div>
  @template.puzzles.maker.group(draft, "who" + clause.key(), clause.outnumbers() ? "These" : "Any of these", clause.who())
  @template.puzzles.maker.group(draft, "whom" + clause.key(), clause.outnumbers() ? "must never outnumber these" : "would eat or chase any of these", clause.whom())
  @if(!clause.outnumbers())
    @template.puzzles.maker.group(draft, "unless" + clause.key(), "unless one of these is there", clause.unless())
  @endif
</div>
