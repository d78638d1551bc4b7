// The refusal of a rule set's sources by javac or by Drools.
package oracle;

final class SourceError extends Exception {
    private static final long serialVersionUID = 1;

    SourceError(String message) {
        super(message);
    }
}
