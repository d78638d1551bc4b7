package forms;

import java.util.*;

public class Model {
    public enum Coin {
        PENNY(1),
        DIME(10) {
            public String toString() { return "ten cents"; }
        };

        final int cents;

        Coin(int cents) { this.cents = cents; }
    }

    public record Span(int low, int high) {
        public Span {
            if (low > high) throw new IllegalArgumentException("backwards");
        }
    }

    public interface Mailer {
        void send(String to, Coin coin);
        int quota();
    }

    public static class Parcel {
        private boolean isUrgent;
        int[] sizes;
        Coin[] coins;
        Span span;
        Map<Coin, List<Long>> byCoin;
        Map<Object, Object> pairs;
        StringBuilder note;

        public boolean isUrgent() { return isUrgent; }
    }

    public static class Made {
        String by;

        public Made(double value) { by = "double"; }
        public Made(int value) { by = "int"; }
        public Made(Span value) { by = "span"; }
        public Made(String value) { by = "string"; }
    }
}
