package shop;

import com.example.store.Entity;
import com.example.store.Session;

public class Order extends Entity {
    private Session session;
    private int total;

    public int getTotal() { return total; }
    public Session getSession() { return session; }
}
