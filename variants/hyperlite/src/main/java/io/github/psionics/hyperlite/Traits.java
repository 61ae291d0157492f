package io.github.psionics.hyperlite;

import io.github.psionics.ValueStyle;
import io.github.psionics.field.KnownPowers;
import io.vavr.control.Option;
import java.util.List;
import java.util.Map;
import org.immutables.value.Value;

/** The wide part of a sheet, which a fight seldom changes. The fields of each system say what each trait means. */
@ValueStyle
@Value.Immutable
public abstract class Traits implements WithTraits {
    /** The score that every ability has unless given. */
    public static final int AVERAGE = 7;

    Traits() {}

    /** Returns a builder that starts from an average adult with no powers. */
    public static Builder builder() {
        return new Builder();
    }

    @Value.Default.Int(AVERAGE)
    public abstract int intelligence();

    @Value.Default.Int(AVERAGE)
    public abstract int presence();

    @Value.Default.Int(0)
    public abstract int psi();

    @Value.Default
    public KnownPowers powers() {
        return KnownPowers.NONE;
    }

    @Value.Default
    public Option<Integer> maxEnd() {
        return Option.none();
    }

    @Value.Default.Int(0)
    public abstract int terms();

    @Value.Default.Int(18)
    public abstract int age();

    @Value.Default
    public Status status() {
        return Status.OK;
    }

    /** Returns the ids of the Quick Powers in training, in the order of their dedication rolls. */
    public abstract List<String> training();

    @Value.Default.Boolean(false)
    public abstract boolean trainingPsi();

    @Value.Default.Boolean(false)
    public abstract boolean guardian();

    @Value.Default
    public int fencing() {
        return guardian() ? 1 : 0;
    }

    @Value.Default.Boolean(false)
    public abstract boolean disarmed();

    @Value.Default.Boolean(false)
    public abstract boolean electronic();

    @Value.Default.Int(0)
    public abstract int stage();

    @Value.Default.Boolean(false)
    public abstract boolean courseOver();

    public static final class Builder extends ImmutableTraits.Builder {
        Builder() {}

        /** Sets the powers from their ranks by id, in any letter case. */
        public Builder powers(Map<String, Integer> ranks) {
            return powers(KnownPowers.of(ranks));
        }
    }
}
