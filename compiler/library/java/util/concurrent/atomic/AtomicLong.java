// A variable in an object. An engine has one thread, so it is a plain one.
package java.util.concurrent.atomic;

public class AtomicLong {
    private long value;

    public AtomicLong() {}
    public AtomicLong(long value) { this.value = value; }

    public final long get() { return value; }
    public final void set(long value) { this.value = value; }
    public String toString() { return String.valueOf(value); }

    public final long getAndSet(long next) {
        long old = value;
        value = next;
        return old;
    }

    public final boolean compareAndSet(long expected, long next) {
        if (value != expected) return false;
        value = next;
        return true;
    }

    public final long incrementAndGet() { return ++value; }
    public final long decrementAndGet() { return --value; }
    public final long getAndIncrement() { return value++; }
    public final long getAndDecrement() { return value--; }
    public final long addAndGet(long change) { return value += change; }
    public final long getAndAdd(long change) { return getAndSet(value + change); }
    public int intValue() { return (int) value; }
    public long longValue() { return value; }
    public double doubleValue() { return value; }
}
