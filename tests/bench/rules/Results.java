package bench;

/** How the rules of every workload hand a result to their host. */
public interface Results {
    void note(int first, int second);
}
