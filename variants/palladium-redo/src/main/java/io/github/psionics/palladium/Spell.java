package io.github.psionics.palladium;

import io.github.psionics.ValueStyle;
import io.github.psionics.rule.Usage;
import java.util.Optional;
import java.util.OptionalLong;
import org.immutables.value.Value;

/** One of the host's spells, as one creature knows it. What it leaves out, it takes from its {@link Level}. */
@ValueStyle
@Value.Immutable
public abstract class Spell implements WithSpell {
    Spell() {}

    /** Returns a spell that follows its level's guidelines, known at this skill. */
    public static Spell of(Level level, int skill) {
        return ImmutableSpell.builder().level(level).skill(skill).build();
    }

    /** Returns its power level before any boost. */
    public abstract Level level();

    /** Returns what the caster's skill in it adds to Ki. */
    public abstract int skill();

    public abstract OptionalLong rangeMeters();

    public abstract OptionalLong durationSeconds();

    /** Returns the weight that it moves, if that is not its level's. */
    public abstract OptionalLong pounds();

    /** Returns the size of its effect in the host's own unit, such as points of damage, if it has one. */
    public abstract OptionalLong effect();

    /** Returns what it is for, by which a menu groups and aims it. The effect of an attack is damage, and that of a heal is healing. */
    public abstract Optional<Usage.Purpose> purpose();
}
