package io.github.psionics.palladium.mechanics;

import io.github.psionics.BadInputException;
import io.github.psionics.field.Param;
import io.github.psionics.palladium.IncomingSpell;
import io.github.psionics.palladium.PalladiumSheet;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Tally;
import io.github.psionics.text.Clause;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Whom a cast is aimed at.
 *
 * @param names the creatures, each named once
 * @param doubled those at whom both copies of a twin fly
 */
public record Targets(List<String> names, Set<String> doubled) {
    private static final Clause REACHED = Headings.CASTING
            .text("cast.reached", "The spell takes effect on {0}.")
            .open();

    /**
     * Checks the names before any die, because a cast that fails never looks at them. Each takes one copy of a twin, and a name that stands alone or is given twice takes both.
     */
    public static Targets of(Table<PalladiumSheet> table, List<String> given, boolean twin) {
        if (given.size() == 1) {
            String name = table.creature(given.get(0)).name();
            return new Targets(List.of(name), twin ? Set.of(name) : Set.of());
        }
        Set<String> names = new LinkedHashSet<>();
        Set<String> doubled = new HashSet<>();
        for (String spelling : given) {
            String name = table.creature(spelling).name();
            if (!names.add(name) && !(twin && doubled.add(name))) {
                throw new BadInputException('"'
                                + name
                                + (twin ? "\" is listed three times, and a twin has two copies" : "\" is listed twice"))
                        .at(Param.TARGETS.id());
            }
        }
        return new Targets(List.copyOf(names), doubled);
    }

    public boolean isEmpty() {
        return names.isEmpty();
    }

    /** Lets each target answer the spell, and counts the copies that get through. */
    public Tally reached(Creature<PalladiumSheet> caster, Casting casting) {
        Table<PalladiumSheet> table = caster.table();
        if (IncomingSpell.ARRIVES.mayBeAnswered(table)) {
            IncomingSpell spell = casting.incoming();
            return table.each(names, target -> copiesPast(target, target.equals(caster) ? null : spell))
                    .sum(Integer::longValue);
        }
        for (String name : names) {
            copiesPast(table.creature(name), null);
        }
        return () -> names.size() + doubled.size();
    }

    private int copiesPast(Creature<PalladiumSheet> target, @Nullable IncomingSpell toAnswer) {
        int past = 0;
        for (int copies = doubled.contains(target.name()) ? 2 : 1; copies > 0; copies--) {
            if (toAnswer == null
                    || !IncomingSpell.ARRIVES.fire(target, toAnswer).isStopped()) {
                target.note(REACHED);
                past++;
            }
        }
        return past;
    }
}
