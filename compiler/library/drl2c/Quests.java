// What the stages of a quest call.
package drl2c;

import java.util.List;

public final class Quests {
    @Native("drl_mute_own_changes") @Writes
    public static native void muteOwnChanges();
    @Native("drl_park_own_changes") @Writes
    public static native void parkOwnChanges();

    // A new list that cannot be changed, since rules and the host get to see it.
    public static List<String> append(List<String> stages, String stage) {
        String[] longer = new String[stages.size() + 1];
        for (int i = 0; i < stages.size(); i++)
            longer[i] = stages.get(i);
        longer[stages.size()] = stage;
        return List.of(longer);
    }
}
