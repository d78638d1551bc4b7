package shop;

import org.kie.api.definition.type.ClassReactive;

@ClassReactive
public class Account {
    private int balance;
    private String owner;
    public int getBalance() { return balance; }
    public void setBalance(int balance) { this.balance = balance; }
    public String getOwner() { return owner; }
    public void setOwner(String owner) { this.owner = owner; }
}
