package race;

public interface Judge {
    void arrived(String runner, int at);
}
