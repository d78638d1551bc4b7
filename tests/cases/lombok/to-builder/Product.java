package shop;

import lombok.*;

@Value
@Builder(toBuilder = true)
public class Product {
    String name;
    @Builder.Default int price = 1;
}
