@import brainyard.deck.Strength

@param Strength strength

<%-- So that the map does not rest on colour alone. --%>
@if(strength != Strength.NEW)@template.shell.icon(name = strength == Strength.SOLID ? "i-tick" : strength == Strength.SLOW ? "i-clock" : "i-cross")@endif
