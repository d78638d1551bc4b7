// Recursion past the runtime's limit.
package java.lang;

@Native(type = "drl_throwable", descriptor = "drl_stack_overflow_type") @Extensible
public class StackOverflowError extends Error {
    @Native("drl_throwable_init") @Writes
    public StackOverflowError() {}
    @Native("drl_throwable_init_message") @Writes
    public StackOverflowError(String message) {}
}
