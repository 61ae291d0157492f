package io.github.psionics.rule;

import io.github.psionics.Action;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.field.Param;
import io.github.psionics.plain.Names;
import java.util.List;

/**
 * One row of a creature's menu, before it is aimed or its odds are worked out. Most actions have one row. An action
 * that stands for many spells or abilities has a row for each that the sheet holds.
 *
 * @param label the id of the action, or of the spell or ability
 * @param action the action with its actor, and with the parameters that tell this row from the others
 */
public record Candidate<S extends Sheet<S>>(String label, Action<S> action, Usage usage) {
    /** Returns this row with a parameter set, and labelled by its value. */
    public <T> Candidate<S> with(Param<T> param, T value) {
        return new Candidate<>(Names.of(value), action.with(param, value), usage);
    }

    <T> Candidate<S> inMode(Param<T> param, T value) {
        return new Candidate<>(label + " " + Names.of(value), action.with(param, value), usage);
    }

    public Candidate<S> withUsage(Usage other) {
        return new Candidate<>(label, action, other);
    }

    /** Tells whether it takes several targets at once. */
    public boolean takesMany() {
        return action.type().takes(Param.TARGETS);
    }

    /** Returns its action aimed at these creatures, or at the first if it takes one. It ignores them if it takes none. */
    public Action<S> aimedAt(List<String> names) {
        if (names.isEmpty() || !action.type().takesTarget()) {
            return action;
        }
        return action.at(takesMany() ? names : names.subList(0, 1));
    }

    /**
     * Splits an action's one plain row into a row for each spell, ability or mode.
     *
     * <pre>{@code (row, sheet, rules) -> sheet.spells().stream().map(spell -> row.with(SPELL, spell)).toList()}</pre>
     */
    @FunctionalInterface
    public interface Rows<S extends Sheet<S>> {
        /** Returns the rows for an actor with this sheet. If there are none, the menu shows the plain row. */
        List<Candidate<S>> of(Candidate<S> row, S sheet, Rulebook<S> rules);

        /** Returns a row for each value of a parameter, labelled like {@code mind-trick feint}. */
        static <S extends Sheet<S>, T> Rows<S> oneForEach(Param<T> param, List<T> values) {
            return (row, sheet, rules) ->
                    values.stream().map(value -> row.inMode(param, value)).toList();
        }
    }
}
