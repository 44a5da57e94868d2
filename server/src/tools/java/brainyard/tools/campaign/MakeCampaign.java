package brainyard.tools.campaign;

import brainyard.json.Json;
import brainyard.river.puzzles.Campaign;
import brainyard.river.puzzles.Structure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes the campaign to the file that its argument names. The same code always writes the same file. */
public final class MakeCampaign {
    private static final long SEED = 804;

    private MakeCampaign() {}

    public static void main(String[] args) throws IOException {
        Set<Structure> taken = Outline.ALL.stream()
                .flatMap(outline -> outline.famous().stream())
                .map(famous -> Structure.of(famous.puzzle()))
                .collect(Collectors.toCollection(HashSet::new));
        List<String> chapters = new ArrayList<>();
        for (Outline outline : Outline.ALL) {
            Random random = new Random(SEED + outline.id().hashCode());
            chapters.add(json(new ChapterWriter(outline, taken).write(random)));
        }
        Files.writeString(Path.of(args[0]), "{\"chapters\":[\n" + String.join(",\n", chapters) + "\n]}\n");
    }

    /** One puzzle to a line, so that a change reads well as a diff. */
    private static String json(Campaign.Chapter chapter) {
        return "{\"id\":%s,\"puzzles\":[\n%s\n]}"
                .formatted(
                        Json.write(chapter.id()),
                        chapter.puzzles().stream().map(Json::write).collect(Collectors.joining(",\n")));
    }
}
