// The oracle's command line.
package oracle;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

public final class Main {
    private static final String USAGE =
            """
            usage: run [check] [CASES]   compare the saved replies with Drools'
                   run record CASES      save Drools' replies
                   run ask SOURCES [-I DIR] [--script FILE] [--classic]

            CASES are .drl files or folders. Without them, check takes tests/cases and
            the examples of docs/language.md.""";

    private final List<Path> paths = new ArrayList<>();
    private final List<Path> includeFolders = new ArrayList<>();
    private List<String> script = Run.ONLY_FIRE;
    private boolean classic;

    private Main() {}

    public static void main(String[] arguments) throws IOException {
        System.exit(new Main().run(new ArrayDeque<>(List.of(arguments))));
    }

    private int run(Deque<String> arguments) throws IOException {
        boolean hasMode = !arguments.isEmpty() && arguments.peek().matches("check|record|ask");
        String mode = hasMode ? arguments.pop() : "check";
        if (!readOptions(arguments) || paths.isEmpty()) {
            System.err.println(USAGE);
            return 2;
        }
        boolean succeeded =
                switch (mode) {
                    case "ask" -> ask();
                    case "record" -> record();
                    default -> check();
                };
        return succeeded ? 0 : 1;
    }

    private boolean readOptions(Deque<String> arguments) throws IOException {
        while (!arguments.isEmpty()) {
            String argument = arguments.pop();
            if (argument.equals("--classic")) {
                classic = true;
            } else if (argument.equals("-I") && !arguments.isEmpty()) {
                includeFolders.add(Path.of(arguments.pop()));
            } else if (argument.equals("--script") && !arguments.isEmpty()) {
                script = readLines(arguments.pop());
            } else if (argument.startsWith("-")) {
                return false;
            } else {
                paths.add(Path.of(argument));
            }
        }
        return true;
    }

    private static List<String> readLines(String file) throws IOException {
        if (file.equals("-")) {
            return new String(System.in.readAllBytes(), StandardCharsets.UTF_8).lines().toList();
        }
        return Files.readAllLines(Path.of(file));
    }

    private boolean ask() throws IOException {
        try {
            var replies = new Run(Sources.of(paths, includeFolders), script, classic).replies();
            replies.forEach(reply -> System.out.println(Json.print(reply)));
            return replies.stream().noneMatch(reply -> reply.containsKey("error"));
        } catch (SourceError refusal) {
            System.err.println(refusal.getMessage());
            return false;
        }
    }

    private boolean record() throws IOException {
        boolean allRecorded = true;
        for (FileCase fileCase : FileCase.find(paths)) {
            try {
                fileCase.record().ifPresent(news -> System.out.println(fileCase + ": " + news));
            } catch (SourceError refusal) {
                System.out.println(fileCase + ": refused: " + refusal.getMessage());
                allRecorded = false;
            }
        }
        return allRecorded;
    }

    private boolean check() throws IOException {
        List<FileCase> cases = FileCase.find(paths);
        int failed = 0;
        for (FileCase fileCase : cases) {
            failed += passes(fileCase) ? 0 : 1;
        }
        System.out.printf("%d cases checked against Drools, %d failed%n", cases.size(), failed);
        return !cases.isEmpty() && failed == 0;
    }

    private static boolean passes(FileCase fileCase) throws IOException {
        Optional<String> problem;
        try {
            problem = fileCase.check();
        } catch (SourceError refusal) {
            problem = Optional.of("refused: " + refusal.getMessage());
        }
        problem.ifPresent(text -> System.out.println(fileCase + ": " + text));
        return problem.isEmpty();
    }
}
