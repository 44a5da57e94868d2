@import brainyard.progress.Days
@import brainyard.river.Figure
@import brainyard.text.DateText
@import brainyard.text.ProgressText
@import java.time.DayOfWeek
@import java.time.LocalDate

@param Days days

!{var calendar = days.calendar(4);}
<section class="panel box streak">
  <h2>${ProgressText.streakHeading(days.streak())}</h2>
  <p class="note">
    ${days.playedToday() ? ProgressText.streakPlayTomorrow() : days.streak() > 0 ? ProgressText.streakPlayToday() : ProgressText.streakNone()}
    @if(days.bestStreak() > 0)<br>${ProgressText.streakBest(days.bestStreak())}@endif
  </p>
  <table class="calendar" aria-label="${ProgressText.calendarLabel()}">
    <thead>
      <tr>@for(DayOfWeek day : DayOfWeek.values())<th abbr="${DateText.weekday(day)}">${DateText.weekdayInitial(day)}</th>@endfor</tr>
    </thead>
    <tbody>
      @for(int monday = 0; monday < calendar.size(); monday += 7)
        <tr>
          @for(LocalDate date : calendar.subList(monday, monday + 7))
            <td aria-current="${date.equals(days.today()) ? "date" : null}">
              @if(days.played().contains(date))
                @template.shell.figure(Figure.CABBAGE)<span class="unseen">${ProgressText.calendarPlayed(date.getDayOfMonth())}</span>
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
