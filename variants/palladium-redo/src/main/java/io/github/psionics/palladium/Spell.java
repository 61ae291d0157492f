package io.github.psionics.palladium;

import io.github.psionics.ValueStyle;
import java.util.OptionalLong;
import org.immutables.value.Value;

/** One of the host's spells, as one creature knows it. What it leaves out, it takes from its {@link Level}. */
@ValueStyle
@Value.Immutable
public abstract class Spell {
    Spell() {}

    /** Returns a spell that follows its level's guidelines, known at this skill. */
    public static Spell of(Level level, int skill) {
        return ImmutableSpell.builder().level(level).skill(skill).build();
    }

    /** Returns its power level before any boost. */
    public abstract Level level();

    /** Returns what the caster's skill in it adds to Ki. */
    public abstract int skill();

    /** Returns its own range, if it has one. */
    public abstract OptionalLong rangeMeters();

    /** Returns its own duration, if it has one. */
    public abstract OptionalLong durationSeconds();

    /** Returns the weight that it moves, if that is not its level's. */
    public abstract OptionalLong pounds();

    /** Returns the size of its effect in the host's own unit, such as points of damage, if it has one. */
    public abstract OptionalLong effect();

    /** Returns this spell at another level. */
    public abstract Spell withLevel(Level value);

    /** Returns this spell at another skill. */
    public abstract Spell withSkill(int value);

    /** Returns this spell with a range of its own. */
    public abstract Spell withRangeMeters(long value);

    abstract Spell withRangeMeters(OptionalLong value);

    /** Returns this spell with a duration of its own. */
    public abstract Spell withDurationSeconds(long value);

    abstract Spell withDurationSeconds(OptionalLong value);

    /** Returns this spell with a weight of its own. */
    public abstract Spell withPounds(long value);

    abstract Spell withPounds(OptionalLong value);

    /** Returns this spell with an effect of this size. */
    public abstract Spell withEffect(long value);

    abstract Spell withEffect(OptionalLong value);
}
