package model;

import org.kie.api.definition.type.Expires;
import org.kie.api.definition.type.Role;

@Role(Role.Type.EVENT)
@Expires(value = "1s", policy = Expires.Policy.TIME_SOFT)
public class Call {
    private String name;

    public String getName() { return name; }
}
