package brainyard.support;

import static org.assertj.core.api.Assertions.assertThat;

import brainyard.cards.Card;
import brainyard.guess.GuessMove;
import brainyard.guess.Settings;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;

/** A device that plays Guess What? flat out until its server is gone, and knows what it was told had been saved. */
public final class Grinder {
    private static final int MOVES_IN_A_GAME = 2 + 2 * Settings.MOST_POSITIONS;

    private Bot device;
    private String code;
    private int acknowledged;
    private int triesInEarlierGames;

    public Grinder(String address) {
        device = new Bot(address);
        code = device.open("guess", "{}", "Ana");
    }

    /** Plays on threads of their own until the server is gone. It is stopped once this many moves have been made. */
    public static void grind(List<Grinder> grinders, int moves, Runnable stopServer) throws InterruptedException {
        CountDownLatch enough = new CountDownLatch(moves);
        List<CompletableFuture<Void>> playing = grinders.stream()
                .map(grinder -> CompletableFuture.runAsync(
                        () -> grinder.playUntilCutOff(enough), job -> new Thread(job).start()))
                .toList();
        enough.await();
        stopServer.run();
        playing.forEach(CompletableFuture::join);
    }

    private void playUntilCutOff(CountDownLatch enough) {
        try {
            while (true) {
                if (acknowledged == MOVES_IN_A_GAME) {
                    code = device.open("guess", "{}", "Ana");
                    acknowledged = 0;
                    triesInEarlierGames += Settings.MOST_POSITIONS;
                }
                device.move(code, 0, acknowledged, move(acknowledged)).expect(200);
                acknowledged++;
                enough.countDown();
            }
        } catch (UncheckedIOException serverGone) {
            // What the test is waiting for.
        }
    }

    private static GuessMove move(int n) {
        if (n < 2) {
            return n == 0 ? new GuessMove.Look() : new GuessMove.Ready();
        }
        return n % 2 == 0 ? new GuessMove.Deal() : GuessMove.Guess.of(Card.DECK.get(n));
    }

    /**
     * Checks that the server has every acknowledged move, and progress to match, and goes on from there.
     *
     * @param unanswered how many more it may have: a move can be on disk with its reply unsent
     */
    public void resumeAt(String address, int unanswered) {
        device = device.at(address);
        JsonNode view = device.view(code);
        int saved = view.at("/seats/0/n").asInt();
        assertThat(saved).isBetween(acknowledged, acknowledged + unanswered);
        acknowledged = saved;
        JsonNode progress = device.progress("Ana").get("guess");
        assertThat(progress.get("right").asInt() + progress.get("wrong").asInt())
                .isEqualTo(triesInEarlierGames + view.at("/state/tries/0").asInt());
    }
}
