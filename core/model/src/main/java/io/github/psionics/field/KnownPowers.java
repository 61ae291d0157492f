package io.github.psionics.field;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import io.github.psionics.plain.Typed;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The powers that a creature knows, each at a rank of 1 or more. Ids are held in lower case and in order, so two
 * sheets that know the same powers are equal however they were built.
 */
public final class KnownPowers {
    public static final KnownPowers NONE = new KnownPowers(new String[0], new int[0]);

    private static final int MOST_SCANNED = 16;

    private final String[] ids;
    private final int[] ranks;
    private final int hash;

    private KnownPowers(String[] ids, int[] ranks) {
        this.ids = ids;
        this.ranks = ranks;
        int sum = 0;
        for (int index = 0; index < ids.length; index++) {
            sum += ids[index].hashCode() ^ ranks[index];
        }
        this.hash = sum;
    }

    private static KnownPowers ofSorted(Map<String, Integer> sorted) {
        String[] ids = sorted.keySet().toArray(new String[0]);
        int[] ranks = new int[ids.length];
        for (int index = 0; index < ids.length; index++) {
            ranks[index] = sorted.getOrDefault(ids[index], 0);
        }
        return new KnownPowers(ids, ranks);
    }

    /** Returns these powers, each at rank 1. */
    public static KnownPowers of(String... ids) {
        return of(List.of(ids));
    }

    /** Returns these powers, each at rank 1. */
    public static KnownPowers of(List<String> ids) {
        Map<String, Integer> ranks = new TreeMap<>();
        ids.forEach(id -> ranks.put(Names.fold(id), 1));
        return ofSorted(ranks);
    }

    /**
     * Returns these powers at these ranks. A rank of 0 means that the power is not known.
     *
     * @throws BadInputException if a rank is negative, or two ids differ only in letter case
     */
    public static KnownPowers of(Map<String, Integer> ranks) {
        Map<String, Integer> folded = new TreeMap<>();
        ranks.forEach((id, rank) -> {
            if (rank < 0) {
                throw new BadInputException("a rank cannot be negative, but found " + rank).at(id);
            }
            if (folded.put(Names.fold(id), rank) != null) {
                throw Plain.twice(id);
            }
        });
        folded.values().removeIf(rank -> rank == 0);
        return ofSorted(folded);
    }

    /** Returns the kind that saves them as a list of ids, usually of {@link Kind#power}. It reads ranks too, as 1. */
    public static Kind<KnownPowers> listOf(Kind<String> ids) {
        return new Data(ids, Limits.NUMBER, false);
    }

    /** Returns the kind that saves them as ranks by id. It reads a list of ids too, as rank 1 in each. */
    public static Kind<KnownPowers> ranksOf(Kind<String> ids, int highestRank) {
        return new Data(ids, highestRank, true);
    }

    public boolean has(String id) {
        return rank(id) > 0;
    }

    /** Returns a power's rank, or 0 if it is not known. The id is in lower case, as a rulebook has it. */
    public int rank(String id) {
        if (ids.length > MOST_SCANNED) {
            int place = Arrays.binarySearch(ids, id);
            return place < 0 ? 0 : ranks[place];
        }
        int wanted = id.hashCode();
        for (int index = 0; index < ids.length; index++) {
            if (ids[index].hashCode() == wanted && Objects.equals(ids[index], id)) {
                return ranks[index];
            }
        }
        return 0;
    }

    public int size() {
        return ids.length;
    }

    public boolean isEmpty() {
        return ids.length == 0;
    }

    /** Returns the ids in alphabetical order. */
    public List<String> ids() {
        return List.of(ids);
    }

    /** Returns the ranks by id, in alphabetical order. */
    public Map<String, Integer> toMap() {
        Map<String, Integer> byId = new TreeMap<>();
        for (int index = 0; index < ids.length; index++) {
            byId.put(ids[index], ranks[index]);
        }
        return Collections.unmodifiableMap(byId);
    }

    /** Returns these powers and one more at rank 1. One that is already known keeps its rank. */
    public KnownPowers plus(String id) {
        return has(Names.fold(id)) ? this : withRank(id, 1);
    }

    /** Returns these powers with one at another rank; 0 takes it away. */
    public KnownPowers withRank(String id, int rank) {
        String folded = Names.fold(id);
        if (rank <= 0) {
            Map<String, Integer> changed = new TreeMap<>(toMap());
            changed.put(folded, rank);
            return of(changed);
        }
        int found = Arrays.binarySearch(ids, folded);
        int place = found < 0 ? -found - 1 : found;
        String[] newIds = Arrays.copyOf(ids, ids.length + (found < 0 ? 1 : 0));
        int[] newRanks = Arrays.copyOf(ranks, newIds.length);
        if (found < 0) {
            System.arraycopy(ids, place, newIds, place + 1, ids.length - place);
            System.arraycopy(ranks, place, newRanks, place + 1, ids.length - place);
            newIds[place] = folded;
        }
        newRanks[place] = rank;
        return new KnownPowers(newIds, newRanks);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other
                || (other instanceof KnownPowers known
                        && Arrays.equals(ids, known.ids)
                        && Arrays.equals(ranks, known.ranks));
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return toMap().toString();
    }

    /** Reads both forms, because one character may be taken between a system that has ranks and one that has none. */
    private record Data(Kind<String> ids, int highestRank, boolean ranked) implements Kind<KnownPowers> {
        @Override
        public KnownPowers read(@Nullable Object data, Vocabulary rules) {
            boolean hasRanks = data instanceof Map
                    || (data instanceof Typed typed
                            && (typed.text().contains(":") || typed.text().contains("=")));
            return hasRanks
                    ? checked(of(ranks().read(data, rules)))
                    : of(ids.list().read(data, rules));
        }

        @Override
        public @Nullable Object write(KnownPowers value, Vocabulary rules) {
            return ranked ? ranks().write(value.toMap(), rules) : ids.list().write(value.ids(), rules);
        }

        @Override
        public Shape shape(Vocabulary rules) {
            return ranked ? ranks().shape(rules) : ids.list().shape(rules);
        }

        @Override
        public KnownPowers checked(KnownPowers value) {
            Limits.require(value.size(), Limits.ITEMS, "items in a list");
            Kind<Integer> rank = Kind.whole(0, highestRank);
            boolean hasRanks = false;
            for (int index = 0; index < value.size(); index++) {
                ids.checked(value.ids[index]);
                hasRanks |= rank.checked(value.ranks[index]) > 1;
            }
            return hasRanks && !ranked ? of(value.ids()) : value;
        }

        private Kind<Map<String, Integer>> ranks() {
            return ids.mapTo(Kind.whole(0, highestRank));
        }
    }
}
