@import brainyard.text.MakerText
@import brainyard.web.puzzles.Draft

@param Draft draft
@param int rule

!{var clause = draft.rules().get(rule);}
<div id="rule-${clause.key()}" class="clause" role="group" aria-label="${MakerText.rulesNumbered(rule + 1)}">
  <input type="hidden" name="clause" value="${clause.key()}">
  <input type="hidden" name="rule" value="${clause.outnumbers() ? "outnumbers" : "harms"}">
  <div class="box-head">
    <h3>${MakerText.rulesNumbered(rule + 1)}</h3>
    <button id="remove-rule-${clause.key()}" class="round" name="removeRule" value="${clause.key()}" aria-label="${MakerText.rulesRemove(rule + 1)}">@template.shell.icon("i-cross")</button>
  </div>
  @template.puzzles.maker.group(draft, "who" + clause.key(), clause.outnumbers() ? MakerText.outnumbersWho() : MakerText.harmsWho(), clause.who())
  @template.puzzles.maker.group(draft, "whom" + clause.key(), clause.outnumbers() ? MakerText.outnumbersWhom() : MakerText.harmsWhom(), clause.whom())
  @if(!clause.outnumbers())
    @template.puzzles.maker.group(draft, "unless" + clause.key(), MakerText.harmsUnless(), clause.unless())
  @endif
</div>
