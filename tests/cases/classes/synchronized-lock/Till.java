package shop;

public class Till {
    private int locks;

    private Object lock() {
        locks++;
        return this;
    }

    public int open() {
        synchronized (lock()) {
            synchronized (this) {
                return locks;
            }
        }
    }
}
