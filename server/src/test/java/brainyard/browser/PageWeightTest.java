package brainyard.browser;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.support.Landing;
import brainyard.support.Traffic;
import brainyard.support.Traffic.Download;
import brainyard.web.shell.Assets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PageWeightTest extends BrowserTest {
    private static final int BUDGET_BYTES = 100_000;
    private static final String EVERYDAY_FONT = Assets.url("fredoka-everyday.woff2");

    @ParameterizedTest
    @EnumSource
    void aFirstVisitIsWithinBudgetAndASecondFetchesOnlyThePage(Landing landing) {
        Traffic traffic = new Traffic(arrive().page()).offeringOnlyGzip();
        String path = landing.prepareFor(visitor.bot());

        List<Download> first = traffic.visit(path);
        assertThat(Traffic.bytes(first)).as("%s", first).isLessThan(BUDGET_BYTES);
        assertThat(fonts(first)).containsExactly(EVERYDAY_FONT);
        assertThat(traffic.visit(path)).extracting(Download::path).containsExactly(path);
    }

    @Test
    void anAccentedNameFetchesTheRestOfTheFont() {
        Traffic traffic = new Traffic(arrive().page());
        String code = visitor.bot().open("river", "{}", "Zoë Łoś");
        assertThat(fonts(traffic.visit("/t/" + code)))
                .containsExactlyInAnyOrder(
                        EVERYDAY_FONT,
                        Assets.url("fredoka-latin-wght-normal.woff2"),
                        Assets.url("fredoka-latin-ext-wght-normal.woff2"));
    }

    private static List<String> fonts(List<Download> downloads) {
        return downloads.stream()
                .map(Download::path)
                .filter(path -> path.endsWith(".woff2"))
                .toList();
    }
}
