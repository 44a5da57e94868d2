package brainyard.player;

import java.util.List;
import java.util.stream.IntStream;

/** Cuts a long list into parts that can be read one at a time. */
final class Groups {
    private Groups() {}

    static <T> List<List<T>> of(List<T> items, int size) {
        return IntStream.range(0, (items.size() + size - 1) / size)
                .mapToObj(group -> items.subList(group * size, Math.min((group + 1) * size, items.size())))
                .toList();
    }
}
