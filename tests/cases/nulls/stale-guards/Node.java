package guards;

public class Node {
    private int size;
    private Node next;

    Node(int size, Node next) {
        this.size = size;
        this.next = next;
    }

    int getSize() { return size; }
    void setSize(int size) { this.size = size; }
    Node getNext() { return next; }
    void setNext(Node next) { this.next = next; }

    static boolean cut(Node node) {
        node.setNext(null);
        return true;
    }

    static int attempt(int kind, Node node, Node alias, Node none) {
        switch (kind) {
        case 0:
            return node.getNext() != null && cut(alias) ? node.getNext().getSize() : -1;
        case 1:
            if (node.getNext() != null) {
                alias.setNext(null);
                return node.getNext().getSize();
            }
            return -1;
        case 2:
            if (node == null) return -1;
            for (int i = 0; i < 3; i++) {
                node.setSize(i);
                node = node.getNext();
            }
            return -1;
        case 3:
            return node != null && (node = none) == null ? node.getSize() : -1;
        case 4:
            try { none.getSize(); } catch (NullPointerException ignored) { }
            return none.getSize();
        case 5:
            if (node.getSize() > 5) none.setSize(1);
            return none.getSize();
        case 6:
            found: { if (none == null) break found; none.setSize(1); }
            return none.getSize();
        case 7:
            none.setSize(node.getSize() < 5 ? none.getSize() : 0);
            return -1;
        default:
            return none != null || none.getSize() > 0 ? 1 : 0;
        }
    }

    public static String outcome(int kind) {
        Node node = new Node(1, new Node(2, null));
        try {
            return "" + attempt(kind, node, node, null);
        } catch (NullPointerException e) {
            return "null";
        }
    }
}
