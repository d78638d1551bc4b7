package model;

import org.kie.api.definition.type.Duration;
import org.kie.api.definition.type.Expires;
import org.kie.api.definition.type.Role;
import org.kie.api.definition.type.Timestamp;

@Role(Role.Type.EVENT)
@Timestamp("began")
@Duration("length")
@Expires("1s")
public class Call {
    private String name;
    private long began;
    private long length;

    public String getName() { return name; }
    public long getBegan() { return began; }
    public long getLength() { return length; }
}
