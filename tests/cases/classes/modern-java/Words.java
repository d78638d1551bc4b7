package shop;

public class Words {
    public static String size(int n) {
        var word = switch (n) {
            case 1, 2 -> "few";
            default -> {
                yield "many";
            }
        };
        return word;
    }

    public static int length(Object o) {
        return o instanceof String s && !s.isEmpty() ? s.length() : -1;
    }

    public static String poem() {
        return """
            one
              two
            """;
    }
}
