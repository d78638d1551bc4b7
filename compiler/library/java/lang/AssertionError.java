// What should never happen.
package java.lang;

@Native(type = "drl_throwable", descriptor = "drl_assertion_type") @Extensible
public class AssertionError extends Error {
    @Native("drl_throwable_init") @Writes
    public AssertionError() {}
    @Native("drl_throwable_init_message") @Writes
    public AssertionError(String message) {}
}
