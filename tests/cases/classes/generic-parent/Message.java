package shop;

public abstract class Message<T> {
    private T body;
    public T getBody() { return body; }
    public void setBody(T body) {
        this.body = body;
    } public abstract Message<T> copy();
}
