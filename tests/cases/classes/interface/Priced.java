package shop;

public interface Priced {
    String CURRENCY = "EUR";
    int getPrice();
    default String label() {
        return getPrice() + " " + CURRENCY;
    }
}
