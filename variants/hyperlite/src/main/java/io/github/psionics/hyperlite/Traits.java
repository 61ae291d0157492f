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

    @Value.Default
    public int intelligence() {
        return AVERAGE;
    }

    @Value.Default
    public int presence() {
        return AVERAGE;
    }

    @Value.Default
    public int psi() {
        return 0;
    }

    @Value.Default
    public KnownPowers powers() {
        return KnownPowers.NONE;
    }

    @Value.Default
    public Option<Integer> maxEnd() {
        return Option.none();
    }

    @Value.Default
    public int terms() {
        return 0;
    }

    @Value.Default
    public int age() {
        return 18;
    }

    @Value.Default
    public Status status() {
        return Status.OK;
    }

    /** Returns the ids of the Quick Powers in training, in the order of their dedication rolls. */
    public abstract List<String> training();

    @Value.Default
    public boolean trainingPsi() {
        return false;
    }

    @Value.Default
    public boolean guardian() {
        return false;
    }

    @Value.Default
    public int fencing() {
        return guardian() ? 1 : 0;
    }

    @Value.Default
    public boolean disarmed() {
        return false;
    }

    @Value.Default
    public boolean electronic() {
        return false;
    }

    @Value.Default
    public int stage() {
        return 0;
    }

    @Value.Default
    public boolean courseOver() {
        return false;
    }

    public static final class Builder extends ImmutableTraits.Builder {
        Builder() {}

        /** Sets the powers from their ranks by id, in any letter case. */
        public Builder powers(Map<String, Integer> ranks) {
            return powers(KnownPowers.of(ranks));
        }
    }
}
