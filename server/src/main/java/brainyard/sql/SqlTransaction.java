package brainyard.sql;

import brainyard.store.DailyRows;
import brainyard.store.DeckRows;
import brainyard.store.MemberRows;
import brainyard.store.PlayerRows;
import brainyard.store.ResultRows;
import brainyard.store.TableRows;
import brainyard.store.Transaction;
import brainyard.store.UnseenRows;
import org.jdbi.v3.core.Handle;

record SqlTransaction(Handle handle) implements Transaction {
    @Override
    public PlayerRows players() {
        return new SqlPlayerRows(handle);
    }

    @Override
    public MemberRows members() {
        return new SqlMemberRows(handle);
    }

    @Override
    public TableRows tables() {
        return new SqlTableRows(handle);
    }

    @Override
    public UnseenRows unseen() {
        return new SqlUnseenRows(handle);
    }

    @Override
    public ResultRows results() {
        return new SqlResultRows(handle);
    }

    @Override
    public DeckRows decks() {
        return new SqlDeckRows(handle);
    }

    @Override
    public DailyRows dailies() {
        return new SqlDailyRows(handle);
    }
}
