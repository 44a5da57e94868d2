package brainyard.released;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;

/** Compares JSON with what was recorded earlier. It may have gained fields since, and nothing else may differ. */
final class Recorded {
    private Recorded() {}

    static void assertStillHolds(JsonNode recorded, JsonNode now, String where) {
        if (recorded.isObject() && now.isObject()) {
            recorded.properties()
                    .forEach(field ->
                            assertStillHolds(field.getValue(), now.path(field.getKey()), where + "/" + field.getKey()));
        } else if (recorded.isArray() && now.isArray() && recorded.size() == now.size()) {
            for (int index = 0; index < recorded.size(); index++) {
                assertStillHolds(recorded.get(index), now.get(index), where + "/" + index);
            }
        } else {
            assertThat(now.isMissingNode() ? "null" : now.toString()).as(where).isEqualTo(recorded.toString());
        }
    }
}
