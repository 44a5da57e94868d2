package brainyard.household;

import java.time.ZoneId;
import java.util.Optional;

/**
 * Someone who plays, and whose progress is kept.
 *
 * @param face which avatar is theirs
 * @param hasLink whether a private link has been made for them
 */
public record Player(String id, PlayerName name, int face, Optional<ZoneId> zone, boolean hasLink) {}
