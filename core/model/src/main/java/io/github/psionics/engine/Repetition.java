package io.github.psionics.engine;

import io.github.psionics.Sheet;
import io.github.psionics.rule.Creature;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** Works out where a body that is run many times leaves one sheet, merging equal sheets between passes. */
final class Repetition {
    private record Pass<S>(S sheet, boolean again) {}

    private Repetition() {}

    static <S extends Sheet<S>> Cases<S> sheetsAfter(
            BranchingBoard<S> board, Seat<S> seat, long times, Predicate<Creature<S>> body) {
        Meter meter = board.meter();
        Function<Creature<S>, Pass<S>> once = creature -> {
            boolean again = body.test(creature);
            return new Pass<>(creature.sheet(), again);
        };
        Map<S, Cases<Pass<S>>> passes = new HashMap<>();
        Cases<S> finished = new Cases<>(meter);
        Cases<S> going = new Cases<>(meter);
        going.add(seat.sheet(), Natural.ONE, Natural.ONE, Natural.ONE);
        for (long done = 1; done <= times && !going.values().isEmpty(); done++) {
            Cases<S> next = new Cases<>(meter);
            Natural[] reach = going.weights();
            for (int from = 0; from < reach.length; from++) {
                Cases<Pass<S>> pass = passes.computeIfAbsent(going.values().get(from), sheet -> {
                    meter.charge(Meter.PER_STATE);
                    return board.casesOf(seat, sheet, once);
                });
                Natural[] weights = pass.weights();
                Natural denominator = going.total().times(pass.total());
                meter.charge(weights.length);
                for (int way = 0; way < weights.length; way++) {
                    Pass<S> after = pass.values().get(way);
                    (after.again && done < times ? next : finished)
                            .add(after.sheet, reach[from], weights[way], denominator);
                }
            }
            going = next;
        }
        return finished;
    }
}
