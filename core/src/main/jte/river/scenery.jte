<div class="scenery"></div>
<div class="ambience" aria-hidden="true">
  @for(int cloud = 0; cloud < 3; cloud++)
    <i class="cloud"><svg viewBox="0 0 160 60"><use href="#cloud"/></svg></i>
  @endfor
  <i class="sails"><svg viewBox="0 0 140 140"><use href="#sails"/></svg></i>
  <div class="waves">@for(int wave = 0; wave < 6; wave++)<i></i>@endfor</div>
</div>
