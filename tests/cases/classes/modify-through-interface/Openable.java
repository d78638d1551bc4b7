package shop;

public interface Openable {
    boolean isOpen();
    void setOpen(boolean open);
}
