package shop;

import lombok.Value;

@Value
public class Tag {
    String text;
    double weight;
}
