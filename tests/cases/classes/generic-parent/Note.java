package shop;

public class Note extends Message<String> {
    public Note copy() {
        Note note = new Note();
        note.setBody(getBody() + "!");
        return note;
    }
}
