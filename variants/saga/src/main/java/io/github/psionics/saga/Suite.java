package io.github.psionics.saga;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.field.Named;
import io.github.psionics.field.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** A psion's picks, each one use of a power, and which of them are spent. Ready plus spent is always the suite. */
public final class Suite {
    /** No powers. */
    public static final Suite EMPTY = of(List.of());

    // Sorted ids and their picks are shared by every state of one suite; only the spent counts are copied.
    private final String[] powers;
    private final short[] picks;
    private final short[] spent;

    private Suite(String[] powers, short[] picks, short[] spent) {
        this.powers = powers;
        this.picks = picks;
        this.spent = spent;
    }

    /** Returns the suite of these power ids, repeats allowed, with nothing spent. */
    public static Suite of(List<String> given) {
        Limits.require(given.size(), Limits.ITEMS, "picks in a suite");
        List<String> ids = given.stream().map(Names::fold).toList();
        String[] powers = new TreeSet<>(ids).toArray(new String[0]);
        short[] picks = new short[powers.length];
        ids.forEach(id -> picks[Arrays.binarySearch(powers, id)]++);
        return new Suite(powers, picks, new short[powers.length]);
    }

    /** Returns every pick, in order of id. */
    public List<String> picks() {
        return listed(picks);
    }

    /** Returns the picks that are used up, in order of id. */
    public List<String> spent() {
        return listed(spent);
    }

    /** Returns how many picks there are. */
    public int size() {
        return sum(picks);
    }

    /** Returns how many picks are not spent. */
    public int ready() {
        return sum(picks) - sum(spent);
    }

    /** Tells whether the power was picked at all. */
    public boolean has(Named power) {
        return indexOf(power.id()) >= 0;
    }

    /** Tells whether a use of the power is left. */
    public boolean isReady(Named power) {
        int index = indexOf(power.id());
        return index >= 0 && spent[index] < picks[index];
    }

    /** Returns this suite with one use of the power spent; this same suite if none is ready. */
    public Suite spending(Named power) {
        int index = indexOf(power.id());
        if (index < 0 || spent[index] == picks[index]) {
            return this;
        }
        short[] more = spent.clone();
        more[index]++;
        return new Suite(powers, picks, more);
    }

    /** Returns this suite with nothing spent. */
    public Suite refreshed() {
        return new Suite(powers, picks, new short[powers.length]);
    }

    /** Returns this suite with one more pick, which is ready. */
    public Suite plus(String given) {
        String id = Names.fold(given);
        Limits.require(size() + 1L, Limits.ITEMS, "picks in a suite");
        int index = Arrays.binarySearch(powers, id);
        if (index >= 0) {
            short[] more = picks.clone();
            more[index]++;
            return new Suite(powers, more, spent);
        }
        int place = -index - 1;
        String[] ids = Arrays.copyOf(powers, powers.length + 1);
        System.arraycopy(powers, place, ids, place + 1, powers.length - place);
        ids[place] = id;
        return new Suite(ids, inserted(picks, place, 1), inserted(spent, place, 0));
    }

    private static short[] inserted(short[] counts, int place, int count) {
        short[] more = Arrays.copyOf(counts, counts.length + 1);
        System.arraycopy(counts, place, more, place + 1, counts.length - place);
        more[place] = (short) count;
        return more;
    }

    /** Returns the suite of other picks, in which what was spent stays spent. */
    public Suite withPicks(List<String> ids) {
        Suite changed = of(ids);
        for (int index = 0; index < changed.powers.length; index++) {
            int old = indexOf(changed.powers[index]);
            changed.spent[index] = old < 0 ? 0 : (short) Math.min(spent[old], changed.picks[index]);
        }
        return changed;
    }

    /**
     * Returns this suite with exactly these picks spent.
     *
     * @throws BadInputException if they are not all part of it
     */
    public Suite withSpent(List<String> ids) {
        Suite changed = refreshed();
        for (String id : ids) {
            int index = indexOf(Names.fold(id));
            if (index < 0 || changed.spent[index]++ == picks[index]) {
                throw new BadInputException(Names.quote(id) + " is spent more often than the suite holds it");
            }
        }
        return changed;
    }

    @SuppressWarnings("ReferenceEquality") // An id is nearly always the very string that its power holds.
    private int indexOf(String id) {
        for (int index = 0; index < powers.length; index++) {
            if (powers[index] == id) {
                return index;
            }
        }
        return Math.max(-1, Arrays.binarySearch(powers, id));
    }

    private List<String> listed(short[] counts) {
        List<String> ids = new ArrayList<>();
        for (int index = 0; index < powers.length; index++) {
            for (int copy = 0; copy < counts[index]; copy++) {
                ids.add(powers[index]);
            }
        }
        return Collections.unmodifiableList(ids);
    }

    private static int sum(short[] counts) {
        int sum = 0;
        for (short count : counts) {
            sum += count;
        }
        return sum;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Suite suite
                        && Arrays.equals(spent, suite.spent)
                        && Arrays.equals(picks, suite.picks)
                        && Arrays.equals(powers, suite.powers));
    }

    @Override
    public int hashCode() {
        int hash = 0;
        for (int index = 0; index < powers.length; index++) {
            hash = (hash * 31 + powers[index].hashCode()) * 31 + picks[index] * 1_021 + spent[index];
        }
        return hash;
    }

    @Override
    public String toString() {
        return picks() + " with " + spent() + " spent";
    }
}
