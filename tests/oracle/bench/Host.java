// Loads one workload's jar. For each file of steps named on standard input, it runs them in a new
// session and prints what `bench once` would, and an empty line.
package bench;

import com.sun.management.OperatingSystemMXBean;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.kie.api.KieBase;
import org.kie.api.KieBaseConfiguration;
import org.kie.api.KieServices;
import org.kie.api.builder.KieModule;
import org.kie.api.conf.EventProcessingOption;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.KieSessionConfiguration;
import org.kie.api.runtime.conf.ClockTypeOption;
import org.kie.api.runtime.conf.DirectFiringOption;
import org.kie.api.runtime.conf.ThreadSafeOption;

final class Host {
    /** The step of the process's CPU clock. */
    private static final long TICK_NANOSECONDS = 10_000_000;

    private final KieServices services = KieServices.get();
    private final KieBase base;
    private final boolean firesDirectly;
    private final Map<String, Inputs> inputsByFile = new HashMap<>();
    private DeclaredType[] types;

    /** The folder of the jars, and the workload. */
    public static void main(String[] arguments) throws Throwable {
        Host host = new Host(Path.of(arguments[0], arguments[1] + ".jar"), arguments[1]);
        BufferedReader lines = new BufferedReader(new InputStreamReader(System.in));
        for (String file; (file = lines.readLine()) != null; ) {
            host.run(file);
            System.out.println();
        }
    }

    private Host(Path jar, String workload) throws IOException {
        // Going round the agenda helps there, but not on orders, sums or window.
        firesDirectly = workload.equals("decisions");
        KieModule module =
                services.getRepository()
                        .addKieModule(
                                services.getResources().newByteArrayResource(Files.readAllBytes(jar)));
        // Left off, since they are slower here: the alpha network compiler, range indexes in joins,
        // and an immutable base, which searches all facts to update one that matched nothing.
        KieBaseConfiguration options = services.newKieBaseConfiguration();
        if (workload.equals("window")) {
            options.setOption(EventProcessingOption.STREAM);
        }
        base = services.newKieContainer(module.getReleaseId()).newKieBase(options);
    }

    private KieSession newSession() {
        KieSessionConfiguration options = services.newKieSessionConfiguration();
        options.setOption(ClockTypeOption.PSEUDO);
        options.setOption(ThreadSafeOption.NO);
        options.setOption(firesDirectly ? DirectFiringOption.YES : DirectFiringOption.NO);
        return base.newKieSession(options, null);
    }

    private void run(String file) throws Throwable {
        if (!inputsByFile.containsKey(file)) {
            inputsByFile.put(file, new Inputs(Path.of(file)));
        }
        Inputs inputs = inputsByFile.get(file);
        if (types == null) {
            types = new DeclaredType[inputs.types.length];
            for (int i = 0; i < types.length; i++) {
                types[i] = new DeclaredType(base, inputs.types[i]);
            }
        }
        KieSession session = newSession();
        Run run = new Run(session, types, inputs);
        for (int i = 0; i < inputs.phases.size(); i++) {
            Inputs.Phase phase = inputs.phases.get(i);
            System.gc(); // so that a phase does not pay for the garbage of earlier ones
            double nanoseconds = (double) time(run, phase) / phase.operations();
            long process = peakResidentBytes() - inputs.bytes();
            for (String type : inputs.derived) {
                run.listDerived(type);
            }
            System.out.printf(
                    Locale.ROOT,
                    "phase=%d operations=%d ns=%.2f %s process=%d%n",
                    i, phase.operations(), nanoseconds, run.tally(), Math.max(process, 0));
        }
        session.dispose();
    }

    /** The lesser of elapsed and CPU time, so that neither the JIT nor other programs count. */
    private static long time(Run run, Inputs.Phase phase) throws Throwable {
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        long processor = system.getProcessCpuTime(), start = System.nanoTime();
        run.perform(phase.steps());
        long elapsed = System.nanoTime() - start;
        return Math.min(elapsed, system.getProcessCpuTime() - processor + TICK_NANOSECONDS);
    }

    /** 0 where there is no /proc. */
    private static long peakResidentBytes() throws IOException {
        Path status = Path.of("/proc/self/status");
        if (Files.exists(status)) {
            for (String line : Files.readAllLines(status)) {
                if (line.startsWith("VmHWM:")) {
                    return 1024 * Long.parseLong(line.replaceAll("\\D", ""));
                }
            }
        }
        return 0;
    }
}
