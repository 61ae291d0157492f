package io.github.psionics.saga;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Named;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A psion's picks, each one use of a power, and which of them are spent. Ready plus spent is always the suite. */
public final class Suite {
    public static final Suite EMPTY = of(List.of());

    private final String[] picks;
    /** Of one power's picks the first are spent first, so the order of spending makes no difference to equality. */
    private final boolean[] spent;

    private Suite(String[] picks, boolean[] spent) {
        this.picks = picks;
        this.spent = spent;
    }

    /** Returns the suite of these power ids, repeats allowed, with nothing spent. */
    public static Suite of(List<String> ids) {
        return new Suite(inOrder(ids), new boolean[ids.size()]);
    }

    private static String[] inOrder(List<String> ids) {
        Limits.require(ids.size(), Limits.ITEMS, "picks in a suite");
        String[] folded = new String[ids.size()];
        Arrays.setAll(folded, index -> Named.fold(ids.get(index)));
        Arrays.sort(folded);
        return folded;
    }

    /** Returns every pick, in order of id. */
    public List<String> picks() {
        return List.of(picks);
    }

    /** Returns the picks that are used up, in order of id. */
    public List<String> spent() {
        List<String> ids = new ArrayList<>();
        for (int place = 0; place < picks.length; place++) {
            if (spent[place]) {
                ids.add(picks[place]);
            }
        }
        return List.copyOf(ids);
    }

    /** Returns how many picks there are. */
    public int size() {
        return picks.length;
    }

    /** Returns how many picks are not spent. */
    public int ready() {
        int ready = 0;
        for (boolean used : spent) {
            ready += used ? 0 : 1;
        }
        return ready;
    }

    /** Tells whether the power was picked at all. */
    public boolean has(Named power) {
        return Arrays.binarySearch(picks, power.id()) >= 0;
    }

    /** Tells whether a use of the power is left. */
    public boolean isReady(Named power) {
        return nextReady(power.id(), spent, 0) < picks.length;
    }

    private int nextReady(String id, boolean[] used, int from) {
        int place = from;
        while (place < picks.length && (used[place] || !picks[place].equals(id))) {
            place++;
        }
        return place;
    }

    /** Returns this suite with one use of the power spent; this same suite if none is ready. */
    public Suite spending(Named power) {
        int place = nextReady(power.id(), spent, 0);
        if (place == picks.length) {
            return this;
        }
        boolean[] more = spent.clone();
        more[place] = true;
        return new Suite(picks, more);
    }

    /** Returns this suite with nothing spent. */
    public Suite refreshed() {
        return new Suite(picks, new boolean[picks.length]);
    }

    /** Returns this suite with one more pick, which is ready. */
    public Suite plus(String id) {
        Limits.require(size() + 1L, Limits.ITEMS, "picks in a suite");
        String folded = Named.fold(id);
        String[] morePicks = Arrays.copyOf(picks, size() + 1);
        boolean[] moreSpent = Arrays.copyOf(spent, size() + 1);
        int place = size();
        for (; place > 0 && picks[place - 1].compareTo(folded) > 0; place--) {
            morePicks[place] = picks[place - 1];
            moreSpent[place] = spent[place - 1];
        }
        morePicks[place] = folded;
        moreSpent[place] = false;
        return new Suite(morePicks, moreSpent);
    }

    /** Returns the suite of other picks, in which what was spent stays spent. */
    public Suite withPicks(List<String> ids) {
        return of(ids).withSpent(spent(), dropped -> {});
    }

    /**
     * Returns this suite with exactly these picks spent.
     *
     * @throws BadInputException if they are not all part of it
     */
    public Suite withSpent(List<String> ids) {
        return withSpent(ids, id -> {
            throw new BadInputException("\"" + id + "\" is spent more often than the suite holds it");
        });
    }

    private Suite withSpent(List<String> ids, Consumer<String> whenNoPickIsLeft) {
        boolean[] used = new boolean[picks.length];
        int from = 0;
        for (String id : inOrder(ids)) {
            int place = nextReady(id, used, from);
            if (place < picks.length) {
                used[place] = true;
                from = place;
            } else {
                whenNoPickIsLeft.accept(id);
            }
        }
        return new Suite(picks, used);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Suite suite && Arrays.equals(spent, suite.spent) && Arrays.equals(picks, suite.picks);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(picks) * 31 + Arrays.hashCode(spent);
    }

    @Override
    public String toString() {
        return picks() + " with " + spent() + " spent";
    }
}
