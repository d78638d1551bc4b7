package shop;

import java.io.File;

public class Product {
    public void save() { remove("old"); }
    private void remove(String name) { new File(name).delete(); }
}
