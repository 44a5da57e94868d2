package brainyard.store;

/** Every kind of row. Putting one that refers to a deleted player or table is refused as {@code OVERTAKEN}. */
public interface Transaction {
    PlayerRows players();

    MemberRows members();

    TableRows tables();

    UnseenRows unseen();

    ResultRows results();

    DeckRows decks();

    DailyRows dailies();
}
