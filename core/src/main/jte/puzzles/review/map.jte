@import brainyard.river.AttemptReview
@import brainyard.river.Bank
@import brainyard.river.Casting
@import brainyard.river.StateMap
@import brainyard.text.ReviewText
@import brainyard.text.Words
@import brainyard.web.puzzles.MapLayout
@import brainyard.web.puzzles.ReviewPages
@import brainyard.web.shell.Avatar
@import java.util.List

@param AttemptReview review
@param List<ReviewPages.Rower> rowers
@param List<Integer> drawn

!{var map = review.map();}
!{var casting = new Casting(review.puzzle());}
!{var layout = new MapLayout(map, review.puzzle().cast().size(), drawn);}
!{int lanes = drawn.size();}
<section class="stack">
  <h2>${ReviewText.mapTitle()}</h2>
  <p class="note">
    ${ReviewText.mapExplanation()}
    ${map.whole() ? ReviewText.mapWhole() : ReviewText.mapPartial(StateMap.MOST_PLACES_OFF_THE_BEST_PATH)}
  </p>
  <ul class="legend">
    <li><svg viewBox="0 -8 40 16" aria-hidden="true"><path class="best-way" d="M6 0h28"/></svg> ${ReviewText.bestWay()}</li>
    <li><svg viewBox="0 -8 40 16" aria-hidden="true"><path class="link" d="M2 0h36"/></svg> ${ReviewText.mapOtherBest()}</li>
    @for(int lane = 0; lane < lanes; lane++)
      <li><svg viewBox="0 -8 40 16" aria-hidden="true"><path class="way lane-${lane} colour-${Avatar.of(rowers.get(drawn.get(lane)).face()).colour()}" d="M2 0h36"/></svg> ${rowers.get(drawn.get(lane)).name()}</li>
    @endfor
  </ul>
  <div class="map" dir="ltr" tabindex="0" role="img" aria-label="${ReviewText.mapLabel(map.places().size())}">
    <svg viewBox="0 0 ${layout.width()} ${layout.height()}" style="--width:${layout.width()}px">
      @for(int row = 0; row < layout.rows().size(); row++)
        <text x="14" y="${layout.rowY(row) + 5}">${layout.rows().get(row)}</text>
      @endfor
      @for(StateMap.Link link : map.links())<path class="link" d="${layout.line(List.of(link.from(), link.to()), 0, 1)}"/>@endfor
      <path class="best-way" d="${layout.line(map.best(), 0, 1)}"/>
      @for(int lane = 0; lane < lanes; lane++)
        <path class="way lane-${lane} colour-${Avatar.of(rowers.get(drawn.get(lane)).face()).colour()}" d="${layout.line(map.paths().get(drawn.get(lane)), lane, lanes)}"/>
      @endfor
      @for(int index = 0; index < map.places().size(); index++)
        !{var place = map.places().get(index);}
        <g transform="translate(${layout.centre(index).x()} ${layout.centre(index).y()})">
          <rect class="banks ${place.right().isEmpty() || place.left().isEmpty() ? "end" : "between"}" x="${-layout.boxWidth() / 2}" y="${-layout.boxHeight() / 2}" width="${layout.boxWidth()}" height="${layout.boxHeight()}" rx="10"/>
          <rect class="water" x="${-MapLayout.RIVER / 2}" y="${1 - layout.boxHeight() / 2}" width="${MapLayout.RIVER}" height="${layout.boxHeight() - 2}"/>
          <path class="moored" d="M${place.boat() == Bank.LEFT ? -11 : -1} ${layout.boxHeight() / 2 - 12}h12l-2 6h-8Z"/>
          @for(Bank bank : Bank.values())
            !{var members = review.puzzle().members(bank == Bank.LEFT ? place.left() : place.right());}
            @for(int nth = 0; nth < members.size(); nth++)
              <use href="#${Words.slug(casting.figure(members.get(nth)))}" x="${layout.figure(bank, nth).x()}" y="${layout.figure(bank, nth).y()}" width="${MapLayout.FIGURE}" height="${MapLayout.FIGURE}"/>
            @endfor
          @endfor
        </g>
      @endfor
    </svg>
  </div>
</section>
