package every;

public interface Porter {
    void call();
}
