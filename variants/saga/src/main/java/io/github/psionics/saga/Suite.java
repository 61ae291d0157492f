package io.github.psionics.saga;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Named;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A psion's picks, each one use of a power, and which of them are spent. Ready plus spent is always the suite. */
public final class Suite {
    public static final Suite EMPTY = of(List.of());

    // Both are sorted, so the order of spending makes no difference to equality.
    private final String[] picks;
    private final String[] ready;

    private Suite(String[] picks, String[] ready) {
        this.picks = picks;
        this.ready = ready;
    }

    /** Returns the suite of these power ids, repeats allowed, with nothing spent. */
    public static Suite of(List<String> ids) {
        String[] picks = inOrder(ids);
        return new Suite(picks, picks);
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
        return ready.length == picks.length ? List.of() : List.of(picksBut(ready, missing -> {}));
    }

    /** Returns how many picks there are. */
    public int size() {
        return picks.length;
    }

    /** Returns how many picks are not spent. */
    public int ready() {
        return ready.length;
    }

    /** Tells whether the power was picked at all. */
    public boolean has(Named power) {
        return Arrays.binarySearch(picks, power.id()) >= 0;
    }

    /** Tells whether a use of the power is left. */
    public boolean isReady(Named power) {
        return Arrays.binarySearch(ready, power.id()) >= 0;
    }

    /** Returns this suite with one use of the power spent; this same suite if none is ready. */
    public Suite spending(Named power) {
        int place = 0;
        while (place < ready.length && !ready[place].equals(power.id())) {
            place++;
        }
        if (place == ready.length) {
            return this;
        }
        String[] left = new String[ready.length - 1];
        for (int index = 0; index < left.length; index++) {
            left[index] = ready[index < place ? index : index + 1];
        }
        return new Suite(picks, left);
    }

    /** Returns this suite with nothing spent. */
    public Suite refreshed() {
        return new Suite(picks, picks);
    }

    /** Returns this suite with one more pick, which is ready. */
    public Suite plus(String id) {
        Limits.require(size() + 1L, Limits.ITEMS, "picks in a suite");
        String folded = Named.fold(id);
        return new Suite(including(picks, folded), including(ready, folded));
    }

    private static String[] including(String[] sorted, String id) {
        String[] more = Arrays.copyOf(sorted, sorted.length + 1);
        more[sorted.length] = id;
        Arrays.sort(more);
        return more;
    }

    /** Returns the suite of other picks, in which what was spent stays spent. */
    public Suite withPicks(List<String> ids) {
        Suite other = of(ids);
        return new Suite(other.picks, other.picksBut(inOrder(spent()), dropped -> {}));
    }

    /**
     * Returns this suite with exactly these picks spent.
     *
     * @throws BadInputException if they are not all part of it
     */
    public Suite withSpent(List<String> ids) {
        return new Suite(picks, picksBut(inOrder(ids), id -> {
            throw new BadInputException("\"" + id + "\" is spent more often than the suite holds it");
        }));
    }

    /** Returns the picks that are left when one is taken for each of some sorted ids. */
    private String[] picksBut(String[] taken, Consumer<String> whenNoneIsLeft) {
        List<String> left = new ArrayList<>(List.of(picks));
        for (String id : taken) {
            int place = Collections.binarySearch(left, id);
            if (place < 0) {
                whenNoneIsLeft.accept(id);
            } else {
                left.remove(place);
            }
        }
        return left.toArray(new String[0]);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Suite suite && Arrays.equals(ready, suite.ready) && Arrays.equals(picks, suite.picks);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(picks) * 31 + Arrays.hashCode(ready);
    }

    @Override
    public String toString() {
        return picks() + " with " + spent() + " spent";
    }
}
