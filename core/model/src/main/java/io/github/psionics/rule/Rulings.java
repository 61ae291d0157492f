package io.github.psionics.rule;

import io.github.psionics.BadInputException;
import io.github.psionics.Rulebook;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The values that a table has chosen for some rulings. Any other ruling has its default. */
public final class Rulings {
    /** Every ruling at its default. */
    public static final Rulings DEFAULTS = new Rulings(Map.of());

    private final Map<Ruling<?>, Object> values;
    private final boolean allDefault;

    private Rulings(Map<Ruling<?>, Object> values) {
        this.values = values;
        this.allDefault = values.isEmpty();
    }

    static <E> Rulings of(Ruling<E> ruling, E value) {
        return new Rulings(Map.of(ruling, value));
    }

    /**
     * Reads an object of ruling names and value names.
     *
     * @throws BadInputException if the system has no such ruling or value
     */
    public static Rulings read(@Nullable Object data, Rulebook<?> rules) {
        Map<Ruling<?>, Object> values = new HashMap<>();
        Plain.object(data).forEach((name, given) -> {
            Ruling<?> ruling = Names.pick("ruling", name, rules.rulings());
            if (values.containsKey(ruling)) {
                throw Plain.twice(ruling.id());
            }
            values.put(
                    ruling,
                    BadInputException.within(
                            ruling.id(), () -> Names.pick("value", Plain.name(given), ruling.values())));
        });
        return new Rulings(values);
    }

    @SuppressWarnings("unchecked") // Each value was stored with its own ruling.
    public <E> E get(Ruling<E> ruling) {
        Object value = allDefault ? null : values.get(ruling);
        return value == null ? ruling.standard() : (E) value;
    }

    /** Returns these settings and others; the later ones win. */
    public Rulings and(Rulings... others) {
        Map<Ruling<?>, Object> all = new HashMap<>(values);
        for (Rulings other : others) {
            all.putAll(other.values);
        }
        return all.isEmpty() ? DEFAULTS : new Rulings(all);
    }

    /**
     * Returns these settings, having checked that they are all this system's.
     *
     * @throws BadInputException if one is not
     */
    public Rulings checkedFor(Rulebook<?> rules) {
        for (Ruling<?> ruling : values.keySet()) {
            if (!rules.rulings().contains(ruling)) {
                throw new BadInputException(Names.quote(ruling.id()) + " is not a ruling of " + rules.id());
            }
        }
        return this;
    }

    /** Returns the rulings that were set, with their values' names, in order of name. */
    public Map<String, String> write() {
        Map<String, String> names = new TreeMap<>();
        values.forEach((ruling, value) -> names.put(ruling.id(), Names.of(value)));
        return names;
    }

    private Map<String, String> changed() {
        Map<String, String> names = write();
        values.forEach((ruling, value) -> names.remove(ruling.id(), Names.of(ruling.standard())));
        return names;
    }

    /** Two settings are equal when every ruling has the same value in both, set or not. */
    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof Rulings rulings && changed().equals(rulings.changed()));
    }

    @Override
    public int hashCode() {
        return changed().hashCode();
    }

    @Override
    public String toString() {
        return write().toString();
    }
}
