package io.github.psionics.engine.exact;

import io.github.psionics.Sheet;
import io.github.psionics.engine.table.CreatureState;
import io.github.psionics.rule.Creature;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;

/** Works out where a body that is run many times leaves one sheet, merging equal sheets between passes. */
final class Repetition {
    private record Pass<S>(S sheet, boolean again) {}

    private Repetition() {}

    static <S extends Sheet<S>> WeightedValues<S> sheetsAfter(
            BranchingTable<S> table, CreatureState<S> repeater, long times, Predicate<Creature<S>> body) {
        WorkMeter meter = table.meter();
        Function<Creature<S>, Pass<S>> once = creature -> {
            boolean again = body.test(creature);
            return new Pass<>(creature.sheet(), again);
        };
        Map<S, WeightedValues<Pass<S>>> passes = new HashMap<>();
        WeightedValues<S> finished = new WeightedValues<>(meter);
        WeightedValues<S> going = new WeightedValues<>(meter);
        going.add(repeater.sheet(), Natural.ONE, Natural.ONE, Natural.ONE);
        for (long done = 1; done <= times && !going.values().isEmpty(); done++) {
            WeightedValues<S> next = new WeightedValues<>(meter);
            Natural[] reach = going.weights();
            for (int from = 0; from < reach.length; from++) {
                WeightedValues<Pass<S>> pass =
                        passes.computeIfAbsent(going.values().get(from), sheet -> {
                            meter.charge(WorkMeter.PER_STATE);
                            return table.casesOf(repeater, sheet, once);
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
