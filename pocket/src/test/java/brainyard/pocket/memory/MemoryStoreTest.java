package brainyard.pocket.memory;

import brainyard.store.StoreContract;

class MemoryStoreTest extends StoreContract {
    MemoryStoreTest() {
        super(new MemoryStore());
    }
}
