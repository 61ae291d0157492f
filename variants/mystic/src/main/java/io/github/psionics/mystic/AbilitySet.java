package io.github.psionics.mystic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;

/** The ids of some abilities, sorted so that the order in which they were gained makes no difference. */
final class AbilitySet {
    private AbilitySet() {}

    static List<String> of(List<String> ids) {
        // Every change to a sheet passes through here, nearly always with ids that are in order already.
        for (int index = 1; index < ids.size(); index++) {
            if (ids.get(index - 1).compareTo(ids.get(index)) >= 0) {
                return List.copyOf(new TreeSet<>(ids));
            }
        }
        return List.copyOf(ids);
    }

    static boolean has(List<String> ids, Ability ability) {
        return Collections.binarySearch(ids, ability.id()) >= 0;
    }

    static List<String> plus(List<String> ids, Ability... abilities) {
        List<String> more = new ArrayList<>(ids);
        for (Ability ability : abilities) {
            int place = Collections.binarySearch(more, ability.id());
            if (place < 0) {
                more.add(-place - 1, ability.id());
            }
        }
        return List.copyOf(more);
    }
}
