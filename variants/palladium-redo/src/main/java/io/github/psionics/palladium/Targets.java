package io.github.psionics.palladium;

import io.github.psionics.field.Param;
import io.github.psionics.field.Plain;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Tally;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Whom a cast is aimed at.
 *
 * @param names the creatures, each named once
 * @param copies how many copies fly at each: 2 for a twin with one target
 */
record Targets(List<String> names, int copies) {
    /** Checks the names before any die, because a cast that fails never looks at them. */
    static Targets of(Table<PalladiumSheet> table, List<String> names, boolean twin) {
        if (names.isEmpty()) {
            return new Targets(names, 0);
        }
        Creature<PalladiumSheet> first = table.creature(names.get(0));
        if (names.size() == 1) {
            return new Targets(names, twin ? 2 : 1);
        }
        if (twin && names.size() == 2) {
            return first.equals(table.creature(names.get(1)))
                    ? new Targets(List.of(names.get(0)), 2)
                    : new Targets(names, 1);
        }
        Set<String> seen = new HashSet<>();
        for (String name : names) {
            if (!seen.add(table.creature(name).name()) && !twin) {
                throw Plain.twice(name).at(Param.TARGETS.id());
            }
        }
        return new Targets(names, 1);
    }

    int count() {
        return names.size() * copies;
    }

    /** Offers each target its negations, and counts what gets through. */
    Tally reached(Creature<PalladiumSheet> caster, Casting casting) {
        Table<PalladiumSheet> table = caster.table();
        if (!table.mayAccept(Negate.OFFER)) {
            return this::count;
        }
        return table.each(names, target -> target.equals(caster) ? copies : copiesPast(target, casting))
                .sum(Integer::longValue);
    }

    private int copiesPast(Creature<PalladiumSheet> target, Casting casting) {
        int past = 0;
        for (int copy = 0; copy < copies; copy++) {
            past += Negate.stops(target, casting) ? 0 : 1;
        }
        return past;
    }
}
