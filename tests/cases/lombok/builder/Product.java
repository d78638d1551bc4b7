package shop;

import lombok.*;

@Data
@Builder
public class Product {
    private String name;
    private int price;
}
