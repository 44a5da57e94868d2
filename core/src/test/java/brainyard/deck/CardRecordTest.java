package brainyard.deck;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class CardRecordTest {
    private static final LocalDate DAY = LocalDate.parse("2027-03-01");
    private static final int QUICK = CardRecord.QUICK_MILLIS;
    private static final int SLOW = QUICK + 1;

    private static List<Long> gaps(int millis) {
        List<Long> gaps = new ArrayList<>();
        CardRecord record = CardRecord.NEW;
        for (LocalDate day = DAY; gaps.size() < 6; day = record.due().orElseThrow()) {
            record = record.after(true, millis, day);
            gaps.add(ChronoUnit.DAYS.between(day, record.due().orElseThrow()));
        }
        return gaps;
    }

    @Test
    void quickAnswersStretchTheGapsAndSlowOnesKeepThemShort() {
        assertThat(gaps(QUICK)).containsExactly(1L, 3L, 7L, 14L, 30L, 30L);
        assertThat(gaps(SLOW)).containsExactly(1L, 3L, 3L, 3L, 3L, 3L);
    }

    @Test
    void crammingPutsOffNoReviewButAMissBringsItForward() {
        CardRecord learnt = CardRecord.NEW.after(true, QUICK, DAY);
        assertThat(learnt.after(true, QUICK, DAY).due()).contains(DAY.plusDays(1));
        assertThat(learnt.dueBy(DAY)).isFalse();
        assertThat(learnt.after(false, QUICK, DAY).dueBy(DAY)).isTrue();
    }

    @Test
    void aMissedCardIsShakyUntilItHasBeenRightTwice() {
        CardRecord corrected = CardRecord.NEW.after(false, QUICK, DAY).after(true, QUICK, DAY);
        assertThat(CardRecord.NEW.strength()).isEqualTo(Strength.NEW);
        assertThat(corrected.strength()).isEqualTo(Strength.SHAKY);
        assertThat(corrected.after(true, SLOW, DAY).strength()).isEqualTo(Strength.SLOW);
        assertThat(corrected.after(true, QUICK, DAY).strength()).isEqualTo(Strength.SOLID);
    }
}
