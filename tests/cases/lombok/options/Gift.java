package shop;

import lombok.*;

@Data
@ToString(callSuper = true, exclude = "secret")
@EqualsAndHashCode(callSuper = true)
public class Gift extends Product {
    private int size;
    @EqualsAndHashCode.Exclude private String secret;
}
