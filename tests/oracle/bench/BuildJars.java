// Compiles each rule file to a jar with Drools' executable model, as its Maven plugin would.
package bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.drools.compiler.kie.builder.impl.InternalKieModule;
import org.drools.model.codegen.ExecutableModelProject;
import org.drools.model.codegen.execmodel.generator.DrlxParseUtil;
import org.kie.api.KieServices;
import org.kie.api.builder.KieBuilder;
import org.kie.api.builder.KieFileSystem;
import org.kie.api.builder.Message;

final class BuildJars {
    private BuildJars() {}

    /** The folder to write to, and the rule files. */
    public static void main(String[] arguments) throws IOException {
        for (int i = 1; i < arguments.length; i++) {
            Path rules = Path.of(arguments[i]);
            String name = rules.getFileName().toString().replace(".drl", "");
            Files.write(Path.of(arguments[0], name + ".jar"), build(name, Files.readString(rules)));
        }
    }

    private static byte[] build(String name, String rules) {
        KieServices services = KieServices.get();
        KieFileSystem project = services.newKieFileSystem();
        project.generateAndWritePomXML(services.newReleaseId("bench", name, "1"));
        project.writeKModuleXML(services.newKieModuleModel().toXML());
        project.write("src/main/resources/bench/" + name + ".drl", rules);
        // It knows getters by the names of their classes, which the workloads may share.
        DrlxParseUtil.clearAccessorCache();
        KieBuilder builder = services.newKieBuilder(project).buildAll(ExecutableModelProject.class);
        if (builder.getResults().hasMessages(Message.Level.ERROR)) {
            throw new IllegalArgumentException(name + ": " + builder.getResults());
        }
        return ((InternalKieModule) builder.getKieModule()).getBytes();
    }
}
