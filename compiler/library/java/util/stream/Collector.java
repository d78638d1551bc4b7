// What makes one result of a stream. Only those of Collectors exist.
package java.util.stream;

public interface Collector<T, A, R> {
    R collect(Stream<T> elements);
}
