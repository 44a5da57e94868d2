package brainyard.river;

public enum Bank {
    LEFT,
    RIGHT;

    public Bank opposite() {
        return this == LEFT ? RIGHT : LEFT;
    }
}
