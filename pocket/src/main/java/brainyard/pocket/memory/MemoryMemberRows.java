package brainyard.pocket.memory;

import brainyard.store.MemberRows;
import brainyard.store.MemberRows.Membership;
import java.util.Comparator;
import java.util.List;

record MemoryMemberRows(MemoryTransaction all, Rows<MemoryMemberRows.Key, Membership> rows) implements MemberRows {
    record Key(String device, String playerId) {}

    @Override
    public List<Membership> ofDevice(String device) {
        return rows.where(row -> row.device().equals(device))
                .sorted(Comparator.comparingInt(Membership::added))
                .toList();
    }

    @Override
    public List<Membership> ofPlayer(String playerId) {
        return rows.where(row -> row.playerId().equals(playerId)).toList();
    }

    @Override
    public void put(Membership membership) {
        all.players().require(membership.playerId());
        rows.put(new Key(membership.device(), membership.playerId()), membership);
    }

    @Override
    public void delete(String device, String playerId) {
        rows.delete(new Key(device, playerId));
    }
}
