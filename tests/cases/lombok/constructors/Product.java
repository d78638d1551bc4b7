package shop;

import lombok.*;

@NoArgsConstructor
@AllArgsConstructor
@ToString
public class Product {
    private String name;
    private int price = 1;
}
