package brainyard.tools.bench;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.support.Bot;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** A table with a row for each request and a column for each input. A cell is the median and the 95th percentile. */
final class Comparison<I> {
    private static final Duration WARM_UP = Duration.ofMillis(200);
    private static final Duration MEASURING = Duration.ofMillis(300);
    private static final int FEWEST_SAMPLES = 5;
    private static final int UNCACHED_SAMPLES = 3;

    private final List<I> inputs;

    /** Prints the header. */
    Comparison(String subject, List<I> inputs, Function<I, String> heading) {
        this.inputs = inputs;
        Markdown.header(
                subject + ", median / 95% in ms", inputs.stream().map(heading).toList());
    }

    void row(String name, Function<I, Bot.Answer> request) {
        cells(name, input -> repeated(input, request));
    }

    /** Adds, in brackets, the median of requests that each come after the server's memory has been made useless. */
    void row(String name, Function<I, Bot.Answer> request, Consumer<I> outdate) {
        cells(name, input -> {
            String remembered = repeated(input, request);
            Timings uncached = new Timings();
            for (int sample = 0; sample < UNCACHED_SAMPLES; sample++) {
                outdate.accept(input);
                uncached.time(() -> requireSuccess(request.apply(input)));
            }
            return remembered + " (" + uncached.percentiles(50) + ")";
        });
    }

    void cells(String name, Function<I, String> cell) {
        Markdown.row(name, inputs.stream().map(cell).toList());
    }

    private String repeated(I input, Function<I, Bot.Answer> request) {
        Runnable send = () -> requireSuccess(request.apply(input));
        sample(send, 1, WARM_UP);
        return sample(send, FEWEST_SAMPLES, MEASURING).percentiles(50, 95);
    }

    private static Timings sample(Runnable job, int fewest, Duration shortest) {
        Timings timings = new Timings();
        Instant end = Instant.now().plus(shortest);
        for (int done = 0; done < fewest || Instant.now().isBefore(end); done++) {
            timings.time(job);
        }
        return timings;
    }

    static void requireSuccess(Bot.Answer answer) {
        assertThat(answer.status()).withFailMessage(answer::body).isLessThan(400);
    }
}
