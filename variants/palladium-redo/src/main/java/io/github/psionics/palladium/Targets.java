package io.github.psionics.palladium;

import io.github.psionics.BadInputException;
import io.github.psionics.field.Names;
import io.github.psionics.field.Param;
import io.github.psionics.field.Plain;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Tally;
import io.github.psionics.text.Clause;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BooleanSupplier;

/**
 * Whom a cast is aimed at.
 *
 * @param names the creatures, each named once
 * @param doubled those at whom both copies of a twin fly
 */
record Targets(List<String> names, Set<String> doubled) {
    private static final Clause REACHED = Palladium.CASTING.text("cast.reached", "The spell takes effect on {0}.");

    /**
     * Checks the names before any die, because a cast that fails never looks at them. Each takes one copy of a twin, and a name that stands alone or is given twice takes both.
     */
    static Targets of(Table<PalladiumSheet> table, List<String> given, boolean twin) {
        if (given.size() == 1) {
            String name = table.creature(given.get(0)).name();
            return new Targets(List.of(name), twin ? Set.of(name) : Set.of());
        }
        Set<String> names = new LinkedHashSet<>();
        Set<String> doubled = new HashSet<>();
        for (String spelling : given) {
            String name = table.creature(spelling).name();
            if (names.add(name)) {
                continue;
            }
            if (!twin) {
                throw Plain.twice(spelling).at(Param.TARGETS.id());
            }
            if (!doubled.add(name)) {
                throw new BadInputException(Names.quote(spelling) + " is named three times, and a twin has two copies")
                        .at(Param.TARGETS.id());
            }
        }
        return new Targets(List.copyOf(names), doubled);
    }

    /** Offers each target its negations, and counts what gets through. */
    Tally reached(Creature<PalladiumSheet> caster, Casting casting) {
        Table<PalladiumSheet> table = caster.table();
        if (table.mayAccept(Negate.OFFER)) {
            return table.each(
                            names,
                            target -> copiesPast(target, () -> !target.equals(caster) && Negate.stops(target, casting)))
                    .sum(Integer::longValue);
        }
        for (String name : names) {
            copiesPast(table.creature(name), () -> false);
        }
        return () -> names.size() + doubled.size();
    }

    private int copiesPast(Creature<PalladiumSheet> target, BooleanSupplier negates) {
        int past = 0;
        for (int copies = doubled.contains(target.name()) ? 2 : 1; copies > 0; copies--) {
            if (!negates.getAsBoolean()) {
                target.note(REACHED);
                past++;
            }
        }
        return past;
    }
}
