package shop;

import java.util.*;
import lombok.*;

@Value
@Builder
public class Ticket {
    @Builder.Default int number = 1;
    @Builder.Default List<String> notes = new ArrayList<>();
}
