// A variable in an object. An engine has one thread, so it is a plain one.
package java.util.concurrent.atomic;

public class AtomicInteger {
    private int value;

    public AtomicInteger() {}
    public AtomicInteger(int value) { this.value = value; }

    public final int get() { return value; }
    public final void set(int value) { this.value = value; }
    public String toString() { return String.valueOf(value); }

    public final int getAndSet(int next) {
        int old = value;
        value = next;
        return old;
    }

    public final boolean compareAndSet(int expected, int next) {
        if (value != expected) return false;
        value = next;
        return true;
    }

    public final int incrementAndGet() { return ++value; }
    public final int decrementAndGet() { return --value; }
    public final int getAndIncrement() { return value++; }
    public final int getAndDecrement() { return value--; }
    public final int addAndGet(int change) { return value += change; }
    public final int getAndAdd(int change) { return getAndSet(value + change); }
    public int intValue() { return (int) value; }
    public long longValue() { return value; }
    public double doubleValue() { return value; }
}
