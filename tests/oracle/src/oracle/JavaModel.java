// Compiles the Java classes of a rule set into a temporary folder, and loads them from there.
package oracle;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

final class JavaModel implements AutoCloseable {
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)");

    private final Path folder = Files.createTempDirectory("drl2c-oracle");
    private final Path sourceRoot = Files.createDirectory(folder.resolve("sources"));
    private final Path classRoot = Files.createDirectory(folder.resolve("classes"));
    private final URLClassLoader loader =
            new URLClassLoader(new URL[] {classRoot.toUri().toURL()}, getClass().getClassLoader());
    private boolean usesLombok;

    JavaModel() throws IOException {}

    ClassLoader loader() {
        return loader;
    }

    /** Of the included files, only those that the rules or the script name are roots. */
    void compile(Sources sources, List<String> script) throws IOException, SourceError {
        Set<String> words = wordsOf(String.join("\n", script));
        for (Path file : sources.rules()) {
            words.addAll(wordsOf(Sources.text(file)));
        }
        List<String> roots = new ArrayList<>();
        for (Path file : sources.classes()) {
            roots.add(placeByPackage(file).toString());
        }
        for (Path file : sources.included()) {
            Path placed = placeByPackage(file);
            if (words.contains(placed.getFileName().toString().replace(".java", ""))) {
                roots.add(placed.toString());
            }
        }
        if (!roots.isEmpty()) {
            runJavac(roots);
        }
    }

    /** The binary names of all the classes compiled. */
    List<String> classNames() throws IOException {
        return Sources.find(List.of(classRoot), ".class").stream()
                .map(file -> classRoot.relativize(file).toString())
                .map(name -> name.replaceFirst("\\.class$", "").replace('/', '.'))
                .toList();
    }

    @Override
    public void close() throws IOException {
        loader.close();
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(file);
            }
        }
    }

    private static Set<String> wordsOf(String text) {
        return new HashSet<>(List.of(text.split("[^\\p{L}\\p{N}_$]+")));
    }

    /** Copies a file to where javac looks for its class. The first file of a name wins. */
    private Path placeByPackage(Path file) throws IOException {
        String text = Sources.text(file);
        Matcher header = PACKAGE.matcher(text);
        Path home = sourceRoot.resolve(header.find() ? header.group(1).replace('.', '/') : "");
        Path placed = Files.createDirectories(home).resolve(file.getFileName());
        if (!Files.exists(placed)) {
            Files.writeString(placed, text);
            usesLombok |= text.contains("lombok");
        }
        return placed;
    }

    private void runJavac(List<String> roots) throws IOException, SourceError {
        List<String> arguments = new ArrayList<>(List.of("-nowarn", "-encoding", "UTF-8"));
        arguments.addAll(List.of("-d", classRoot.toString(), "-sourcepath", sourceRoot.toString()));
        if (!usesLombok) {
            arguments.add("-proc:none");
        }
        arguments.addAll(usesLombok ? withReachedFiles(roots) : roots);
        ByteArrayOutputStream messages = new ByteArrayOutputStream();
        String[] commandLine = arguments.toArray(String[]::new);
        if (ToolProvider.getSystemJavaCompiler().run(null, messages, messages, commandLine) != 0) {
            throw new SourceError(messages.toString());
        }
    }

    /** Lombok sees only the files on the command line, not those that javac finds by itself. */
    private List<String> withReachedFiles(List<String> roots) throws IOException {
        List<String> reached = new ArrayList<>(roots);
        List<Path> all = Sources.find(List.of(sourceRoot), ".java");
        for (int i = 0; i < reached.size(); i++) {
            Set<String> words = wordsOf(Sources.text(Path.of(reached.get(i))));
            for (Path file : all) {
                String name = file.getFileName().toString().replace(".java", "");
                if (words.contains(name) && !reached.contains(file.toString())) {
                    reached.add(file.toString());
                }
            }
        }
        return reached;
    }
}
