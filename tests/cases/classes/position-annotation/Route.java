package shop;

import org.kie.api.definition.type.Position;

public class Route {
    @Position(1) private String target;
    @Position(0) private String source;
    public String getSource() { return source; }
    public String getTarget() { return target; }
}
