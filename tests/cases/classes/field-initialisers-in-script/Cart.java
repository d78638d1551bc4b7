package shop;

import java.util.ArrayList;
import java.util.List;

public class Cart {
    private String status = "open";
    private List<String> items = new ArrayList<>();
    private int id;
    public String getStatus() { return status; }
    public void setStatus(String status) { this.status = status; }
    public List<String> getItems() { return items; }
    public void setItems(List<String> items) { this.items = items; }
    public int getId() { return id; }
    public void setId(int id) { this.id = id; }
}
