// The files of one rule set, in the order in which drl2c takes them.
package oracle;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** {@code included} holds the Java files under the -I folders, which count only when named. */
record Sources(List<Path> rules, List<Path> classes, List<Path> included) {
    static Sources of(List<Path> sources, List<Path> includeFolders) throws IOException {
        return new Sources(
                find(sources, ".drl"), find(sources, ".java"), find(includeFolders, ".java"));
    }

    /** The files with that ending among the roots or at any depth below them, by name. */
    static List<Path> find(List<Path> roots, String ending) throws IOException {
        List<Path> found = new ArrayList<>();
        for (Path root : roots) {
            try (Stream<Path> files = Files.walk(root)) {
                files.filter(file -> file.toString().endsWith(ending)).sorted().forEach(found::add);
            }
        }
        return found;
    }

    /** Unlike Files.readString, this accepts bytes that are not UTF-8. */
    static String text(Path file) throws IOException {
        return new String(Files.readAllBytes(file), StandardCharsets.UTF_8);
    }
}
