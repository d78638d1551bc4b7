package trial;

import lombok.*;
import lombok.experimental.Accessors;

public class Trial {
    @Data @AllArgsConstructor @Accessors(chain = true)
    static class Mixed {
        String name; Long count; boolean isOpen; double price; int[] marks; transient char grade;
    }

    @ToString(callSuper = true) @EqualsAndHashCode(callSuper = true)
    static class Child extends Mixed {
        @ToString.Include(name = "id") int number = 4;
        @ToString.Exclude @EqualsAndHashCode.Exclude String secret = "hidden";
        Child() { super(null, 1L, false, 0.5, null, 'b'); }
        @ToString.Include int twice() { return number * 2; }
    }

    @Value(staticConstructor = "of") static class Pair<A> { A first; float second; }

    @Builder @ToString(includeFieldNames = false)
    static class Order { @Builder.Default int amount = 3; @NonNull String item; }

    @Getter @ToString @RequiredArgsConstructor enum Size { SMALL(1); private final int rank; }

    public static void run() {
        Mixed mixed = new Mixed("a", 5L, true, 1.5, new int[] {1, 2}, 'a').setOpen(false).setName("b");
        System.out.println(mixed + " " + mixed.hashCode() + " " + mixed.isOpen());
        Mixed parent = new Mixed(null, 1L, false, 0.5, null, 'c');
        System.out.println(new Child() + " " + new Child().hashCode() + parent.equals(new Child()) + new Child().equals(new Child()));
        System.out.println(Pair.of("x", 2f) + " " + Pair.of("x", 2f).hashCode() + Pair.of("xy", 0).getFirst().length());
        System.out.println(Order.builder().item("tea").build() + " " + Size.SMALL);
        try {
            Order.builder().build();
        } catch (NullPointerException e) {
            System.out.println(e.getMessage());
        }
    }
}
