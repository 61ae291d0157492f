package io.github.psionics.engine.scene;

import io.github.psionics.Limits;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The names in a scene and their places. Scenes share one for as long as no one joins or leaves. */
public final class Roster {
    static final Roster EMPTY = new Roster(List.of());

    public final int size;

    private final List<String> names;
    private final String[] spellings;
    private final Map<String, Integer> byFoldedName = new HashMap<>();
    // By hash, the place of a name as it is spelt. It is only a guess, but one that spares nearly every look-up.
    private final short[] guesses;

    Roster(List<String> names) {
        Limits.require(names.size(), Limits.CREATURES, "creatures in a scene");
        this.names = List.copyOf(names);
        this.size = names.size();
        this.spellings = names.toArray(new String[0]);
        this.guesses = new short[Integer.highestOneBit(Math.max(size, 4)) * 16];
        for (int place = 0; place < size; place++) {
            if (byFoldedName.put(Names.fold(spellings[place]), place) != null) {
                throw Plain.twice(spellings[place]);
            }
            guesses[spellings[place].hashCode() & (guesses.length - 1)] = (short) place;
        }
    }

    public List<String> names() {
        return names;
    }

    public String nameAt(int place) {
        return spellings[place];
    }

    /** Returns -1 for a name that is absent. */
    public int find(String name) {
        int guess = guesses[name.hashCode() & (guesses.length - 1)];

        return guess < size && spellings[guess].equals(name) ? guess : byFoldedName.getOrDefault(Names.fold(name), -1);
    }

    public int placeOf(String name) {
        int place = find(name);
        if (place < 0) {
            throw Names.unknown("creature", name, names);
        }
        return place;
    }

    /** Returns a name as the scene spells it; as given if it is absent. */
    String spelling(String name) {
        int place = find(name);
        return place < 0 ? name : spellings[place];
    }
}
