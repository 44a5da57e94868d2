@import brainyard.web.puzzles.Draft

@param Draft draft
@param int rule

!{var clause = draft.rules().get(rule);}
<div class="clause" role="group" aria-label="Rule ${rule + 1}">
  <input type="hidden" name="rule" value="${clause.outnumbers() ? "outnumbers" : "harms"}">
  <div class="box-head">
    <h3>Rule ${rule + 1}</h3>
    <button id="remove-rule-${rule}" class="round" name="removeRule" value="${rule}" aria-label="Remove rule ${rule + 1}">@template.shell.icon("i-cross")</button>
  </div>
  @template.maker.group(draft, "who" + rule, clause.outnumbers() ? "These" : "Any of these", clause.who())
  @template.maker.group(draft, "whom" + rule, clause.outnumbers() ? "must never outnumber these" : "would eat or chase any of these", clause.whom())
  @if(!clause.outnumbers())
    @template.maker.group(draft, "unless" + rule, "unless one of these is there", clause.unless())
  @endif
</div>
