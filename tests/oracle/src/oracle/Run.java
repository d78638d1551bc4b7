// One run of a script on a rule set, from the sources to the replies.
package oracle;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

record Run(Sources sources, List<String> script, boolean classic) {
    static final List<String> ONLY_FIRE = List.of("{\"fire\": true}");
    private static final Pattern RESTART = Pattern.compile("\\{ *\"restart\" *: *true *}\\s*");
    private static final long PATIENCE_SECONDS = 120;

    List<Map<String, Object>> replies() throws IOException, SourceError {
        Timer watchdog = new Timer(true);
        watchdog.schedule(giveUp(), TimeUnit.SECONDS.toMillis(PATIENCE_SECONDS));
        try (JavaModel model = new JavaModel()) {
            model.compile(sources, script);
            try (RuleBase rules = compileRules(model)) {
                return repliesOf(rules);
            }
        } finally {
            watchdog.cancel();
        }
    }

    /** A restart starts a new session, so that one compilation serves many scripts. */
    private List<Map<String, Object>> repliesOf(RuleBase rules) {
        List<Map<String, Object>> replies = new ArrayList<>();
        Commands commands = new Commands(rules);
        for (String line : script) {
            if (RESTART.matcher(line).matches()) {
                commands.close();
                commands = new Commands(rules);
                replies.add(Map.of());
            } else if (!line.isBlank()) {
                replies.add(reply(commands, line));
            }
        }
        commands.close();
        return replies;
    }

    /** A thread that is stuck inside Drools cannot be stopped, so the whole run ends. */
    private TimerTask giveUp() {
        return new TimerTask() {
            @Override
            public void run() {
                System.err.println(sources.rules() + ": Drools does not end");
                Runtime.getRuntime().halt(1);
            }
        };
    }

    /** Drools throws on some sources instead of reporting them. */
    private RuleBase compileRules(JavaModel model) throws IOException, SourceError {
        try {
            return new RuleBase(sources.rules(), model, classic);
        } catch (RuntimeException | LinkageError | StackOverflowError refusal) {
            throw new SourceError(describe(refusal));
        }
    }

    private static Map<String, Object> reply(Commands commands, String line) {
        Map<String, Object> reply = new LinkedHashMap<>();
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        PrintStream console = System.out;
        System.setOut(new PrintStream(printed, true, StandardCharsets.UTF_8));
        try {
            commands.execute((Map<?, ?>) Json.parse(line), reply);
        } catch (Exception | LinkageError | VirtualMachineError failure) {
            reply.clear();
            reply.put("error", describe(failure));
        } finally {
            System.setOut(console);
        }
        if (printed.size() > 0) {
            reply.put("printed", printed.toString(StandardCharsets.UTF_8));
        }
        return reply;
    }

    private static String describe(Throwable failure) {
        return failure.getCause() == null ? failure.toString() : describe(failure.getCause());
    }
}
