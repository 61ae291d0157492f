package io.github.psionics.saga;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Named;
import io.github.psionics.field.KnownPowers;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A psion's picks, each one use of a power, and which of them are spent. Ready plus spent is always the suite. */
public final class Suite {
    public static final Suite EMPTY = of(List.of());

    /** A power's rank is the number of times that it was picked. */
    private final KnownPowers ranks;

    private final List<String> picks;
    /** Sorted, so that the order of spending makes no difference to equality. */
    private final io.vavr.collection.List<String> spent;

    private Suite(KnownPowers ranks, List<String> picks, io.vavr.collection.List<String> spent) {
        this.ranks = ranks;
        this.picks = picks;
        this.spent = spent;
    }

    /** Returns the suite of these power ids, repeats allowed, with nothing spent. */
    public static Suite of(List<String> ids) {
        List<String> picks = inOrder(ids);
        Map<String, Integer> counts = new HashMap<>();
        picks.forEach(id -> counts.merge(id, 1, Integer::sum));
        return new Suite(KnownPowers.of(counts), picks, io.vavr.collection.List.empty());
    }

    private static List<String> inOrder(List<String> ids) {
        Limits.require(ids.size(), Limits.ITEMS, "picks in a suite");
        String[] folded = new String[ids.size()];
        Arrays.setAll(folded, index -> Named.fold(ids.get(index)));
        Arrays.sort(folded);
        return List.of(folded);
    }

    /** Returns every pick, in order of id. */
    public List<String> picks() {
        return picks;
    }

    /** Returns the picks that are used up, in order of id. */
    public List<String> spent() {
        return spent.isEmpty() ? List.of() : List.copyOf(spent.toJavaList());
    }

    /** Returns how many picks there are. */
    public int size() {
        return picks.size();
    }

    /** Returns how many picks are not spent. */
    public int ready() {
        return size() - spent.size();
    }

    /** Tells whether the power was picked at all. */
    public boolean has(Named power) {
        return ranks.has(power.id());
    }

    /** Tells whether a use of the power is left. */
    public boolean isReady(Named power) {
        String id = power.id();
        int left = ranks.rank(id);
        for (io.vavr.collection.List<String> rest = spent; !rest.isEmpty(); rest = rest.tail()) {
            left -= rest.head().equals(id) ? 1 : 0;
        }
        return left > 0;
    }

    /** Returns this suite with one use of the power spent; this same suite if none is ready. */
    public Suite spending(Named power) {
        if (!isReady(power)) {
            return this;
        }
        String id = power.id();
        int place = 0;
        for (io.vavr.collection.List<String> rest = spent;
                !rest.isEmpty() && rest.head().compareTo(id) < 0;
                rest = rest.tail()) {
            place++;
        }
        return new Suite(ranks, picks, place == 0 ? spent.prepend(id) : spent.insert(place, id));
    }

    /** Returns this suite with nothing spent. */
    public Suite refreshed() {
        return spent.isEmpty() ? this : new Suite(ranks, picks, io.vavr.collection.List.empty());
    }

    /** Returns this suite with one more pick, which is ready. */
    public Suite plus(String id) {
        Limits.require(size() + 1L, Limits.ITEMS, "picks in a suite");
        String folded = Named.fold(id);
        String[] more = picks.toArray(new String[size() + 1]);
        more[size()] = folded;
        Arrays.sort(more);
        return new Suite(ranks.withRank(folded, ranks.rank(folded) + 1), List.of(more), spent);
    }

    /** Returns the suite of other picks, in which what was spent stays spent. */
    public Suite withPicks(List<String> ids) {
        return of(ids).spendingUpToItsPicks(spent());
    }

    /**
     * Returns this suite with exactly these picks spent.
     *
     * @throws BadInputException if they are not all part of it
     */
    public Suite withSpent(List<String> ids) {
        List<String> wanted = inOrder(ids);
        for (int index = 0; index < wanted.size(); index++) {
            if (isBeyondItsPicks(wanted, index)) {
                throw new BadInputException(
                        "\"" + wanted.get(index) + "\" is spent more often than the suite holds it");
            }
        }
        return spendingUpToItsPicks(wanted);
    }

    private Suite spendingUpToItsPicks(List<String> sorted) {
        io.vavr.collection.List<String> kept = io.vavr.collection.List.empty();
        for (int index = sorted.size() - 1; index >= 0; index--) {
            kept = isBeyondItsPicks(sorted, index) ? kept : kept.prepend(sorted.get(index));
        }
        return new Suite(ranks, picks, kept);
    }

    /** Tells whether the ids before this one have already used up every pick of its power. */
    private boolean isBeyondItsPicks(List<String> sorted, int index) {
        int picked = ranks.rank(sorted.get(index));
        return index >= picked && sorted.get(index - picked).equals(sorted.get(index));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Suite suite && spent.equals(suite.spent) && ranks.equals(suite.ranks));
    }

    @Override
    public int hashCode() {
        return ranks.hashCode() * 31 + spent.hashCode();
    }

    @Override
    public String toString() {
        return picks() + " with " + spent() + " spent";
    }
}
