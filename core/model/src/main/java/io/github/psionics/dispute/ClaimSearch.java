package io.github.psionics.dispute;

import io.github.psionics.BadInputException;
import io.github.psionics.Sheet;
import io.github.psionics.odds.Condition;
import io.github.psionics.plain.Names;
import io.github.psionics.rule.Ruling;
import io.github.psionics.rule.Rulings;
import io.vavr.control.Either;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Tries the consulted rulings in combination, fewest changes first. One change may bring further rulings into play. */
final class ClaimSearch {
    private static final int MOST_READINGS = 4_096;
    private static final int MOST_LINES = 500_000;

    private ClaimSearch() {}

    static <S extends Sheet<S>> ClaimSupport<S> check(Dispute<S> dispute, Condition<? super S> claim) {
        List<Reading<S>> supporting = new ArrayList<>();
        List<Reading<S>> undecided = new ArrayList<>();
        Set<Map<String, String>> seen = new HashSet<>();
        Deque<Rulings> waiting = new ArrayDeque<>(List.of(Rulings.DEFAULTS));
        long lines = 0;
        boolean allPlayed = true;
        for (int tried = 0; !waiting.isEmpty() && tried < MOST_READINGS && lines < MOST_LINES; tried++) {
            Rulings changes = waiting.remove();
            if (includesOneOf(changes, supporting)) {
                continue;
            }
            Either<BadInputException, Reading<S>> played = dispute.tryUnder(changes);
            if (played.isLeft()) {
                allPlayed = false;
                continue;
            }
            Reading<S> reading = played.get();
            lines += reading.explain().facts().size();
            if (reading.ending().exists(claim::holds)) {
                supporting.add(reading);
                continue;
            }
            if (reading.ending().isEmpty() && !includesOneOf(changes, undecided)) {
                undecided.add(reading);
            }
            for (Rulings further : oneChangeOn(reading)) {
                if (seen.add(further.write())) {
                    waiting.add(further);
                }
            }
        }

        return ImmutableClaimSupport.<S>builder()
                .upheld(dispute.verdict().ending().exists(claim::holds))
                .supporting(supporting)
                .undecided(undecided)
                .exhaustive(allPlayed && waiting.isEmpty())
                .build();
    }

    private static List<Rulings> oneChangeOn(Reading<?> reading) {
        Set<String> changed = reading.changes().write().keySet();
        Rulings inForce = reading.progress().scene().rulings();
        List<Rulings> further = new ArrayList<>();
        for (Ruling<?> ruling : reading.consulted()) {
            for (Object value : ruling.values()) {
                if (!changed.contains(ruling.id()) && !value.equals(inForce.get(ruling))) {
                    further.add(reading.changes().and(ruling.toNamed(Names.of(value))));
                }
            }
        }
        return further;
    }

    private static boolean includesOneOf(Rulings changes, List<? extends Reading<?>> found) {
        Set<Map.Entry<String, String>> all = changes.write().entrySet();
        return found.stream()
                .anyMatch(reading -> all.containsAll(reading.changes().write().entrySet()));
    }
}
