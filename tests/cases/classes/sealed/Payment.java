package shop;

public sealed interface Payment permits Payment.Cash, Payment.Card {
    record Cash(int cents) implements Payment {}

    non-sealed class Card implements Payment {}
}
