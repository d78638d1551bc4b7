package shop;

public class Account {
    private int balance;
    public void withdraw(int amount) throws Overdrawn {
        if (amount > balance) {
            throw new Overdrawn(amount - balance);
        }
        balance -= amount;
    }
}
