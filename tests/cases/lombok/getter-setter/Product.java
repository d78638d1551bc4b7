package shop;

import lombok.Getter;
import lombok.Setter;

@Getter
public class Product {
    private String name;
    @Setter private int price;
    public String getName() { return name.toUpperCase(); }
}
