// A file case of docs/testing.md: finds its files, and records or checks Drools' replies to it.
package oracle;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

final class FileCase {
    private static final Pattern DIRECTIVE =
            Pattern.compile("// (unordered|differs|addition|classic): (.*)");

    /** The path without an ending, which is also the folder of a case with several sources. */
    private final Path stem;

    private final Sources sources;
    private final Map<String, String> directives = new HashMap<>();

    private FileCase(Path stem) throws IOException {
        this.stem = stem;
        sources = Sources.of(List.of(Files.isDirectory(stem) ? stem : file(".drl")), List.of());
        for (String line : Sources.text(sources.rules().get(0)).split("\r?\n")) {
            if (!line.startsWith("//")) {
                break;
            }
            Matcher directive = DIRECTIVE.matcher(line);
            if (directive.matches()) {
                directives.put(directive.group(1), directive.group(2));
            }
        }
    }

    /** The cases that Drools can run, among those that the paths name or hold. */
    static List<FileCase> find(List<Path> paths) throws IOException {
        Set<Path> stems = new TreeSet<>();
        for (Path file : Sources.find(paths, ".drl")) {
            boolean inOwnFolder = isCaseFolder(file.toAbsolutePath().getParent());
            String withoutEnding = file.toString().replaceFirst("\\.drl$", "");
            stems.add(inOwnFolder ? file.getParent() : Path.of(withoutEnding));
        }
        List<FileCase> cases = new ArrayList<>();
        for (Path stem : stems) {
            FileCase found = new FileCase(stem);
            if (found.hasReplies() && !found.directives.containsKey("addition")) {
                cases.add(found);
            }
        }
        return cases;
    }

    /** Describes what is wrong, if anything is. */
    Optional<String> check() throws IOException, SourceError {
        List<Map<String, Object>> replies = askDrools();
        if (differs() && difference(file(".replies"), replies).isEmpty()) {
            return Optional.of("is marked as differing, but Drools gives the same replies");
        }
        return difference(recording(), replies);
    }

    /** Saves Drools' replies unless those saved still match, and returns them if it does. */
    Optional<String> record() throws IOException, SourceError {
        List<Map<String, Object>> replies = askDrools();
        if (difference(recording(), replies).isEmpty()) {
            return Optional.empty();
        }
        List<String> saved = new ArrayList<>();
        StringBuilder shown = new StringBuilder("recorded");
        for (Map<String, Object> reply : replies) {
            Map<String, Object> withoutErrorText = new LinkedHashMap<>(reply);
            withoutErrorText.replace("error", "");
            saved.add(Json.print(withoutErrorText));
            if (!reply.isEmpty()) {
                shown.append("\n  ").append(Json.print(reply));
            }
        }
        Files.write(recording(), saved);
        return Optional.of(shown.toString());
    }

    @Override
    public String toString() {
        return stem.toString();
    }

    private static boolean isCaseFolder(Path folder) {
        return List.of(".script", ".replies", ".diagnostics").stream()
                .anyMatch(ending -> Files.exists(Path.of(folder + ending)));
    }

    private Path file(String ending) {
        return Path.of(stem + ending);
    }

    private boolean hasReplies() {
        return Files.exists(file(".replies")) || !Files.exists(file(".diagnostics"));
    }

    private boolean differs() {
        return directives.containsKey("differs");
    }

    private Path recording() {
        return file(differs() ? ".drools" : ".replies");
    }

    /** Where refusing the sources is the difference, it counts as a single error reply. */
    private List<Map<String, Object>> askDrools() throws IOException, SourceError {
        Path script = file(".script");
        List<String> commands = Files.exists(script) ? Files.readAllLines(script) : Run.ONLY_FIRE;
        try {
            return new Run(sources, commands, directives.containsKey("classic")).replies();
        } catch (SourceError refusal) {
            if (differs()) {
                return List.of(Map.of("error", refusal.getMessage()));
            }
            throw refusal;
        }
    }

    private Optional<String> difference(Path expected, List<Map<String, Object>> replies)
            throws IOException {
        if (!Files.exists(expected)) {
            return Optional.of(expected + " is missing");
        }
        Set<String> unordered = Set.of(directives.getOrDefault("unordered", "").split(" +"));
        return new Comparison(unordered).difference(Files.readAllLines(expected), replies);
    }
}
