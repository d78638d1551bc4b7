package shop;

public class Refusal extends RuntimeException {
    public Refusal() { super("stored"); }

    @Override
    public String getMessage() { return "refused: " + super.getMessage(); }

    public static class Silent extends Refusal {
        @Override
        public String getLocalizedMessage() { return null; }
    }

    public static class Worded extends Refusal {
        @Override
        public String toString() { return "worded"; }
    }

    public static class Heir extends Worded {
        @Override
        public String getMessage() { return "unused"; }
    }
}
