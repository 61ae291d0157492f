package io.github.psionics.saga;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Named;
import io.github.psionics.field.KnownPowers;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A psion's picks, each one use of a power, and which of them are spent. Ready plus spent is always the suite. */
public final class Suite {
    public static final Suite EMPTY = of(List.of());

    /** A power's rank is the number of times that it was picked. */
    private final KnownPowers picks;
    /** Sorted, so that the order of spending makes no difference to equality. */
    private final io.vavr.collection.List<String> spent;

    private Suite(KnownPowers picks, io.vavr.collection.List<String> spent) {
        this.picks = picks;
        this.spent = spent;
    }

    /** Returns the suite of these power ids, repeats allowed, with nothing spent. */
    public static Suite of(List<String> ids) {
        Limits.require(ids.size(), Limits.ITEMS, "picks in a suite");
        Map<String, Integer> counts = ids.stream().collect(Collectors.toMap(Named::fold, id -> 1, Integer::sum));
        return new Suite(KnownPowers.of(counts), io.vavr.collection.List.empty());
    }

    /** Returns every pick, in order of id. */
    public List<String> picks() {
        return picks.ids().stream()
                .flatMap(id -> Collections.nCopies(picks.rank(id), id).stream())
                .toList();
    }

    /** Returns the picks that are used up, in order of id. */
    public List<String> spent() {
        return List.copyOf(spent.asJava());
    }

    /** Returns how many picks there are. */
    public int size() {
        return picks.toMap().values().stream().mapToInt(Integer::intValue).sum();
    }

    /** Returns how many picks are not spent. */
    public int ready() {
        return size() - spent.size();
    }

    /** Tells whether the power was picked at all. */
    public boolean has(Named power) {
        return picks.has(power.id());
    }

    /** Tells whether a use of the power is left. */
    public boolean isReady(Named power) {
        String id = power.id();
        int left = picks.rank(id);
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
        return new Suite(picks, place == 0 ? spent.prepend(id) : spent.insert(place, id));
    }

    /** Returns this suite with nothing spent. */
    public Suite refreshed() {
        return spent.isEmpty() ? this : new Suite(picks, io.vavr.collection.List.empty());
    }

    /** Returns this suite with one more pick, which is ready. */
    public Suite plus(String id) {
        Limits.require(size() + 1L, Limits.ITEMS, "picks in a suite");
        return new Suite(picks.withRank(id, picks.rank(Named.fold(id)) + 1), spent);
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
        of(ids).picks.toMap().forEach((id, times) -> {
            if (times > picks.rank(id)) {
                throw new BadInputException("\"" + id + "\"" + " is spent more often than the suite holds it");
            }
        });
        return spendingUpToItsPicks(ids);
    }

    private Suite spendingUpToItsPicks(List<String> ids) {
        KnownPowers wanted = of(ids).picks;
        return new Suite(
                picks,
                io.vavr.collection.List.ofAll(wanted.ids())
                        .flatMap(id -> Collections.nCopies(Math.min(wanted.rank(id), picks.rank(id)), id)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof Suite suite && spent.equals(suite.spent) && picks.equals(suite.picks));
    }

    @Override
    public int hashCode() {
        return picks.hashCode() * 31 + spent.hashCode();
    }

    @Override
    public String toString() {
        return picks() + " with " + spent() + " spent";
    }
}
