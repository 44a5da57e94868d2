package brainyard.web.river;

import brainyard.player.SheetRows;
import brainyard.river.RiverResult;
import brainyard.text.Language;
import java.util.List;

/** One row for each attempt. */
final class RiverRows implements SheetRows<RiverResult> {
    @Override
    public Class<RiverResult> resultType() {
        return RiverResult.class;
    }

    @Override
    public List<String> columns() {
        return List.of("result", "puzzle", "par", "limit", "moves", "helped");
    }

    @Override
    public void write(RiverResult attempt, Row row) {
        row.with("result", attempt.solved() ? "solved" : "lost")
                .withText(
                        "puzzle",
                        attempt.puzzle()
                                .title()
                                .map(title -> title.in(Language.ENGLISH))
                                .orElse(""))
                .with("par", attempt.par())
                .with("limit", attempt.limit())
                .with("moves", attempt.moves())
                .with("helped", attempt.helped())
                .write();
    }
}
