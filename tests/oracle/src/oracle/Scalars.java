// Reads the values that JSON holds as one string, number or boolean.
package oracle;

import java.lang.invoke.MethodType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.Date;
import java.util.Map;
import java.util.function.Function;

final class Scalars {
    private static final Map<Class<?>, Function<String, Object>> PARSERS =
            Map.ofEntries(
                    Map.entry(Byte.class, Byte::valueOf),
                    Map.entry(Short.class, Short::valueOf),
                    Map.entry(Integer.class, Integer::valueOf),
                    Map.entry(Long.class, Long::valueOf),
                    Map.entry(Float.class, Float::valueOf),
                    Map.entry(Double.class, Double::valueOf),
                    Map.entry(Character.class, text -> text.charAt(0)),
                    Map.entry(BigDecimal.class, BigDecimal::new),
                    Map.entry(BigInteger.class, BigInteger::new),
                    Map.entry(LocalDate.class, LocalDate::parse),
                    Map.entry(LocalDateTime.class, LocalDateTime::parse),
                    Map.entry(Duration.class, Duration::parse),
                    Map.entry(Date.class, Scalars::date));

    private Scalars() {}

    static Object read(Object json, Class<?> place) {
        Class<?> type = MethodType.methodType(place).wrap().returnType();
        String text = json.toString();
        if (PARSERS.containsKey(type)) {
            return PARSERS.get(type).apply(text);
        }
        if (!type.isEnum()) {
            return type.cast(json instanceof Json.Numeral ? naturalNumber(text) : json);
        }
        for (Object constant : type.getEnumConstants()) {
            if (((Enum<?>) constant).name().equals(text)) {
                return constant;
            }
        }
        throw new IllegalArgumentException(type.getSimpleName() + " has no constant " + text);
    }

    private static Object naturalNumber(String text) {
        if (!text.matches("-?\\d+")) {
            return Double.valueOf(text);
        }
        long value = Long.parseLong(text);
        if (value == (int) value) {
            return (int) value;
        }
        return value;
    }

    private static Date date(String text) {
        String withTime = text.contains("T") ? text : text + "T00:00:00";
        return Date.from(Instant.parse(withTime.endsWith("Z") ? withTime : withTime + "Z"));
    }
}
