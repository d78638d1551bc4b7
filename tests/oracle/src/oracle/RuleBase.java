// A rule set compiled by Drools, and the types of its classes, globals and query parameters.
package oracle;

import java.io.IOException;
import java.lang.reflect.Type;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.drools.base.definitions.rule.impl.QueryImpl;
import org.drools.compiler.kie.builder.impl.DrlProject;
import org.drools.kiesession.rulebase.InternalKnowledgeBase;
import org.drools.model.codegen.ExecutableModelProject;
import org.drools.model.codegen.execmodel.generator.DrlxParseUtil;
import org.kie.api.KieServices;
import org.kie.api.builder.KieBuilder;
import org.kie.api.builder.KieFileSystem;
import org.kie.api.builder.Message;
import org.kie.api.builder.ReleaseId;
import org.kie.api.conf.EventProcessingOption;
import org.kie.api.definition.KiePackage;
import org.kie.api.runtime.KieContainer;
import org.kie.api.runtime.KieSession;
import org.kie.api.runtime.KieSessionConfiguration;
import org.kie.api.runtime.conf.ClockTypeOption;

final class RuleBase implements AutoCloseable {
    private static final List<String> LIBRARY_PACKAGES =
            List.of("java.lang", "java.util", "java.math", "java.time");
    private static final int BUCKETS = 1024;

    private final KieServices services = KieServices.get();
    private final ReleaseId release = services.getRepository().getDefaultReleaseId();
    private final List<String> modelClasses;
    private final KieContainer container;
    private final InternalKnowledgeBase base;

    RuleBase(List<Path> files, JavaModel model, boolean classic) throws IOException, SourceError {
        modelClasses = model.classNames();
        build(files, model.loader(), classic);
        container = services.newKieContainer(release, model.loader());
        // Stream mode changes nothing for a rule set without events.
        for (String name : container.getKieBaseNames()) {
            container.getKieBaseModel(name).setEventProcessingMode(EventProcessingOption.STREAM);
        }
        base = (InternalKnowledgeBase) container.getKieBase();
    }

    KieSession newSession() {
        KieSessionConfiguration configuration = services.newKieSessionConfiguration();
        configuration.setOption(ClockTypeOption.PSEUDO);
        return base.newKieSession(configuration, null);
    }

    /** The class that a script means by a simple or a qualified name. */
    Class<?> classNamed(String name) {
        List<String> candidates = new ArrayList<>();
        for (String binaryName : modelClasses) {
            if (("." + binaryName.replace('$', '.')).endsWith("." + name)) {
                candidates.add(binaryName);
            }
        }
        base.getKiePackages().forEach(home -> candidates.add(home.getName() + "." + name));
        LIBRARY_PACKAGES.forEach(home -> candidates.add(home + "." + name));
        candidates.add(name);
        for (String candidate : candidates) {
            try {
                return base.getRootClassLoader().loadClass(candidate);
            } catch (ClassNotFoundException notThere) {
                continue;
            }
        }
        throw new IllegalArgumentException("unknown type " + name);
    }

    Type globalType(String name) {
        Type type = base.getGlobals().get(name);
        if (type == null) {
            throw new IllegalArgumentException("unknown global " + name);
        }
        return type;
    }

    List<Class<?>> parameterTypes(String queryName) {
        for (KiePackage home : base.getKiePackages()) {
            if (base.getQuery(home.getName(), queryName) instanceof QueryImpl query) {
                return Arrays.stream(query.getParameters())
                        .<Class<?>>map(parameter -> parameter.getDeclarationClass())
                        .toList();
            }
        }
        throw new IllegalArgumentException("unknown query " + queryName);
    }

    @Override
    public void close() {
        container.dispose();
        services.getRepository().removeKieModule(release);
    }

    private void build(List<Path> files, ClassLoader loader, boolean classic)
            throws IOException, SourceError {
        KieFileSystem project = services.newKieFileSystem();
        for (int i = 0; i < files.size(); i++) {
            project.write("src/main/resources/" + nameAt(i), Sources.text(files.get(i)));
        }
        // A build that failed leaves its getters there, by the names of their classes.
        DrlxParseUtil.clearAccessorCache();
        KieBuilder builder = services.newKieBuilder(project, loader);
        builder.buildAll(classic ? DrlProject.class : ExecutableModelProject.class);
        List<Message> errors = builder.getResults().getMessages(Message.Level.ERROR);
        if (!errors.isEmpty()) {
            throw new SourceError(
                    errors.stream().map(Message::getText).collect(Collectors.joining("\n")));
        }
    }

    /** Drools takes files in the order of a HashMap, so each gets a name in the right bucket. */
    private static String nameAt(int position) {
        for (int salt = 0; ; salt++) {
            String name = salt + "-rules.drl";
            int hash = name.hashCode();
            if (((hash ^ (hash >>> 16)) & (BUCKETS - 1)) == position % BUCKETS) {
                return name;
            }
        }
    }
}
