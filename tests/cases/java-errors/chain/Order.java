package shop;

import com.example.mail.Mailer;

public class Order {
    public int getTotal() { return 1; }
    public void announce() { new Notice().send(); }
    public void archive() { Database.store(this); }
}

class Notice {
    void send() { Mailer.post("sent"); }
}
