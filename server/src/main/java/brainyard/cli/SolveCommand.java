package brainyard.cli;

import static java.util.Objects.requireNonNull;

import brainyard.game.Refusal;
import brainyard.json.Json;
import brainyard.river.Puzzle;
import brainyard.river.Solution;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "solve",
        description = "Prints a river puzzle's par, and the crossings that reach it.",
        mixinStandardHelpOptions = true)
final class SolveCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "A puzzle, as JSON.")
    private @Nullable Path file;

    @Override
    public Integer call() {
        try {
            print(Solution.of(Json.readFile(Files.readAllBytes(requireNonNull(file)), Puzzle.class)));
            return 0;
        } catch (Refusal refusal) {
            System.err.println(file + ": " + refusal.getMessage());
        } catch (IOException unreadable) {
            System.err.println(file
                    + (unreadable instanceof NoSuchFileException
                            ? ": there is no such file."
                            : ": it cannot be read."));
        }
        return 1;
    }

    private static void print(Solution solution) {
        System.out.println(
                solution.par() == null ? "Impossible: nothing gets everyone across." : "Par " + solution.par());
        List<List<String>> crossings = solution.crossings().orElse(List.of());
        for (int index = 0; index < crossings.size(); index++) {
            System.out.println(
                    (index + 1) + (index % 2 == 0 ? ". over: " : ". back: ") + String.join(", ", crossings.get(index)));
        }
    }
}
