@import brainyard.progress.Days
@import brainyard.river.Figure
@import brainyard.text.Words
@import java.time.DayOfWeek
@import java.time.LocalDate
@import java.time.format.TextStyle
@import java.util.Locale

@param Days days

!{var calendar = days.calendar(4);}
<section class="panel box streak">
  <h2><b>${days.streak()}</b> day streak</h2>
  <p class="note">
    ${days.playedToday() ? "Play tomorrow to keep it growing." : days.streak() > 0 ? "Play today to keep it growing." : "Each day that you play grows a cabbage."}
    @if(days.bestStreak() > 0)<br>Best: ${Words.count(days.bestStreak(), "day")}.@endif
  </p>
  <table class="calendar" aria-label="The last four weeks">
    <thead>
      <tr>@for(DayOfWeek day : DayOfWeek.values())<th abbr="${day.getDisplayName(TextStyle.FULL, Locale.ENGLISH)}">${day.getDisplayName(TextStyle.NARROW, Locale.ENGLISH)}</th>@endfor</tr>
    </thead>
    <tbody>
      @for(int monday = 0; monday < calendar.size(); monday += 7)
        <tr>
          @for(LocalDate date : calendar.subList(monday, monday + 7))
            <td aria-current="${date.equals(days.today()) ? "date" : null}">
              @if(days.played().contains(date))
                @template.shell.figure(Figure.CABBAGE)<span class="unseen">${date.getDayOfMonth()}: played</span>
              @else
                ${date.getDayOfMonth()}
              @endif
            </td>
          @endfor
        </tr>
      @endfor
    </tbody>
  </table>
</section>
