package brainyard.pocket.memory;

import brainyard.store.Transaction;

/** Every kind of row. Each kind reaches the others through this. */
final class MemoryTransaction implements Transaction {
    private final MemoryPlayerRows players;
    private final MemoryMemberRows members;
    private final MemoryTableRows tables;
    private final MemoryUnseenRows unseen;
    private final MemoryResultRows results;
    private final MemoryDeckRows decks;
    private final MemoryDailyRows dailies;

    MemoryTransaction(Journal journal) {
        players = new MemoryPlayerRows(this, new Rows<>(journal));
        members = new MemoryMemberRows(this, new Rows<>(journal));
        tables = new MemoryTableRows(this, new Rows<>(journal));
        unseen = new MemoryUnseenRows(this, new Rows<>(journal));
        results = new MemoryResultRows(this, new Rows<>(journal));
        decks = new MemoryDeckRows(this, new Rows<>(journal));
        dailies = new MemoryDailyRows(new Rows<>(journal));
    }

    @Override
    public MemoryPlayerRows players() {
        return players;
    }

    @Override
    public MemoryMemberRows members() {
        return members;
    }

    @Override
    public MemoryTableRows tables() {
        return tables;
    }

    @Override
    public MemoryUnseenRows unseen() {
        return unseen;
    }

    @Override
    public MemoryResultRows results() {
        return results;
    }

    @Override
    public MemoryDeckRows decks() {
        return decks;
    }

    @Override
    public MemoryDailyRows dailies() {
        return dailies;
    }
}
