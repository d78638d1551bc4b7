package shop;

import lombok.*;

@RequiredArgsConstructor
@ToString
public class Tag {
    private final String text;
    private final int weight = 3;
    private int uses;
}
