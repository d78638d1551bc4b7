// A workload's steps, as tests/bench/drools.c writes them. tests/bench/workloads/workloads.h says
// what they mean.
package bench;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

final class Inputs {
    static final int INSERT = 0, MODIFY = 1, DELETE = 2, TRY = 3, ADVANCE = 4;
    static final int NO_SLOT = -1;
    /** The places within a step. Its head has the action, the type and `fires`, a byte each. */
    static final int HEAD = 0, SLOT = 1, FIELDS = 2, STEP_SIZE = 6;

    record Phase(int operations, int[] steps) {}

    final String[] types, names;
    /** The derived type, if there is one. */
    final String[] derived;
    final int slots;
    final List<Phase> phases = new ArrayList<>();

    Inputs(Path path) throws IOException {
        try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "r")) {
            types = readWords(file);
            derived = readWords(file);
            names = readWords(file);
            slots = Integer.parseInt(file.readLine());
            for (String[] sizes; (sizes = readWords(file)).length > 0; ) {
                int[] steps = readNumbers(file, Integer.parseInt(sizes[1]) * STEP_SIZE);
                phases.add(new Phase(Integer.parseInt(sizes[0]), steps));
            }
        }
    }

    long bytes() {
        return phases.stream().mapToLong(phase -> (long) Integer.BYTES * phase.steps.length).sum();
    }

    /** Interned, so that they are the very strings of the rules, as an enum's constants would be. */
    private static String[] readWords(RandomAccessFile file) throws IOException {
        String line = file.readLine().trim();
        String[] words = line.isEmpty() ? new String[0] : line.split(" ");
        for (int i = 0; i < words.length; i++) {
            words[i] = words[i].intern();
        }
        return words;
    }

    private static int[] readNumbers(RandomAccessFile file, int count) throws IOException {
        int[] numbers = new int[count];
        ByteBuffer buffer = ByteBuffer.allocate(1 << 16).order(ByteOrder.nativeOrder());
        for (int done = 0, part; done < count; done += part) {
            part = Math.min(count - done, buffer.capacity() / Integer.BYTES);
            file.readFully(buffer.array(), 0, part * Integer.BYTES);
            buffer.asIntBuffer().get(numbers, done, part);
        }
        return numbers;
    }
}
