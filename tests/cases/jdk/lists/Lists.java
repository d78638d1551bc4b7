package jdk;

import java.util.*;

public class Lists {
    private static Integer element(Dice dice) { return dice.below(25) == 0 ? null : Integer.valueOf(dice.below(12)); }

    private static List<Integer> some(Dice dice) {
        List<Integer> list = new ArrayList<>();
        for (int i = dice.below(7); i > 0; i--) list.add(dice.below(12));
        return list;
    }

    private static List<Integer> viewOf(Dice dice, int kind, List<Integer> list) {
        switch (kind) {
        case 0: return list.subList(list.size() / 3, list.size()).subList(0, list.size() / 2);
        case 1: return Collections.unmodifiableList(list);
        case 2: return Arrays.asList(list.toArray(new Integer[0]));
        case 3: return List.copyOf(list);
        case 4: return new LinkedList<>(list);
        default: return list;
        }
    }

    private static Object ofList(Dice dice, List<Integer> list, boolean isPlain) {
        int at = dice.between(-1, list.size() + 1);
        switch (dice.below(isPlain ? 19 : 13)) {
        case 0: return list.add(element(dice));
        case 1:
            list.add(at, element(dice));
            return at;
        case 2: return list.get(at);
        case 3: return list.set(at, element(dice));
        case 4: return list.remove(at);
        case 5: return list.indexOf(element(dice)) + " " + list.lastIndexOf(dice.below(12));
        case 6: return list.contains(element(dice)) + " " + list.containsAll(some(dice));
        case 7: return list.addAll(some(dice));
        case 8: return list.removeAll(some(dice));
        case 9: return list.hashCode() + " " + list.equals(new ArrayList<>(list)) + list.equals(some(dice));
        case 10: return list.remove(element(dice));
        case 11: return Collections.frequency(list, at) + " " + Arrays.toString(list.toArray());
        case 12: return Collections.max(list) + " " + Collections.min(list, Comparator.reverseOrder());
        case 13: return list.retainAll(some(dice)) + " " + list.addAll(at, some(dice));
        case 14: return list.removeIf(value -> value == null || value % 3 == 0);
        case 15:
            list.sort(Comparator.nullsFirst(Comparator.comparing(value -> value % 4)));
            return "sorted";
        case 16:
            for (Integer value : list)
                if (Objects.equals(value, at)) list.remove(value);
            return "walked";
        case 17:
            Collections.reverse(list);
            return "reversed";
        default: return walk(dice, list.listIterator(at));
        }
    }

    private static String walk(Dice dice, ListIterator<Integer> each) {
        String trail = "";
        for (int i = 0; i < 5; i++) {
            int step = dice.below(7);
            if (step < 3) trail += each.next();
            else if (step == 3) trail += each.previous();
            else if (step == 4) each.remove();
            else if (step == 5) each.set(i);
            else each.add(i);
            trail += " " + each.nextIndex() + each.hasNext() + each.hasPrevious();
        }
        return trail;
    }

    private static Object ofQueues(Dice dice, Deque<Integer> deque, Queue<Integer> heap) {
        switch (dice.below(10)) {
        case 0: return deque.offerFirst(element(dice));
        case 1: return deque.offer(element(dice)) + " " + deque.peekLast();
        case 2: return deque.poll() + " " + deque.getLast();
        case 3: return deque.removeLast() + " " + deque.pop();
        case 4: return heap.poll() + " " + heap.peek();
        case 5: return heap.remove(element(dice));
        case 6: return heap.addAll(some(dice)) + " " + deque.addAll(some(dice));
        default: return heap.offer(element(dice));
        }
    }

    private static Object ofArrays(Dice dice) {
        int[] numbers = new int[dice.below(9)];
        for (int i = 0; i < numbers.length; i++) numbers[i] = dice.between(-9, 9);
        int[] copy = Arrays.copyOf(numbers, dice.between(-1, 9));
        Arrays.sort(copy);
        System.arraycopy(copy, dice.below(3), copy, dice.below(3), dice.below(4));
        return Arrays.toString(copy) + Arrays.hashCode(numbers) + Arrays.equals(copy, numbers)
                + Arrays.toString(Arrays.copyOfRange(numbers, dice.between(-1, 4), dice.below(11)));
    }

    public static void round(Dice dice) {
        int kind = dice.below(9);
        List<Integer> backing = some(dice);
        List<Integer> list = viewOf(dice, kind, backing);
        Deque<Integer> deque = new ArrayDeque<>();
        Queue<Integer> heap = new PriorityQueue<>(Comparator.comparingInt(value -> value / 3));
        for (int step = 0; step < 10; step++) {
            Object result;
            try {
                result = kind == 8 ? ofArrays(dice) : kind == 7 ? ofQueues(dice, deque, heap) : ofList(dice, list, kind > 4);
            } catch (IndexOutOfBoundsException fault) {
                result = "out of bounds";
            } catch (RuntimeException fault) {
                result = fault.getClass().getName();
            }
            dice.record(kind + ": " + result + " " + list + backing + deque + heap);
        }
    }
}
