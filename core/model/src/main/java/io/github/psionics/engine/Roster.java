package io.github.psionics.engine;

import io.github.psionics.Limits;
import io.github.psionics.field.Names;
import io.github.psionics.field.Plain;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The names in a scene and their places. Scenes share one for as long as no one joins or leaves. */
final class Roster {
    static final Roster EMPTY = new Roster(List.of());

    private final List<String> names;
    // Holds each name both as it is spelt and as it is compared, so that the usual spelling costs one look-up.
    private final Map<String, Integer> places = new HashMap<>();

    Roster(List<String> names) {
        Limits.require(names.size(), Limits.CREATURES, "creatures in a scene");
        this.names = List.copyOf(names);
        for (int place = 0; place < names.size(); place++) {
            if (places.put(Names.fold(names.get(place)), place) != null) {
                throw Plain.twice(names.get(place));
            }
            places.put(names.get(place), place);
        }
    }

    List<String> names() {
        return names;
    }

    /** Returns -1 for a name that is absent. */
    int find(String name) {
        Integer place = places.get(name);
        return place != null ? place : places.getOrDefault(Names.fold(name), -1);
    }

    int placeOf(String name) {
        int place = find(name);
        if (place < 0) {
            throw Names.unknown("creature", name, names);
        }
        return place;
    }
}
