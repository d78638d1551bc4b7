package shop;

public class Scores {
    private int[] values;
    private String[] names;
    public int[] getValues() { return values; }
    public void setValues(int[] values) { this.values = values; }
    public String[] getNames() { return names; }
    public void setNames(String[] names) { this.names = names; }
}
