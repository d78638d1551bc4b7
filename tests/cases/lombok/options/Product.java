package shop;

import lombok.Data;

@Data
public class Product {
    private String name;
}
