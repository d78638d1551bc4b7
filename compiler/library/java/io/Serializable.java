// A marker only: nothing is serialized.
package java.io;

@Native(type = "void", descriptor = "drl_serializable_type") @Extensible
public interface Serializable {}
