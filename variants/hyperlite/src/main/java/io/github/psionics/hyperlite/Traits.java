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
        return new Builder()
                .intelligence(AVERAGE)
                .presence(AVERAGE)
                .psi(0)
                .powers(KnownPowers.NONE)
                .maxEnd(Option.none())
                .terms(0)
                .age(18)
                .status(Status.OK)
                .trainingPsi(false)
                .guardian(false)
                .disarmed(false)
                .electronic(false)
                .stage(0)
                .courseOver(false);
    }

    public abstract int intelligence();

    public abstract int presence();

    public abstract int psi();

    public abstract KnownPowers powers();

    public abstract Option<Integer> maxEnd();

    public abstract int terms();

    public abstract int age();

    public abstract Status status();

    /** Returns the ids of the Quick Powers in training, in the order of their dedication rolls. */
    public abstract List<String> training();

    public abstract boolean trainingPsi();

    public abstract boolean guardian();

    /** Returns its Fencing skill, which is 1 for a Guardian unless given. */
    @Value.Default
    public int fencing() {
        return guardian() ? 1 : 0;
    }

    public abstract boolean disarmed();

    public abstract boolean electronic();

    public abstract int stage();

    public abstract boolean courseOver();

    public static final class Builder extends ImmutableTraits.Builder {
        Builder() {}

        /** Sets the powers from their ranks by id, in any letter case. */
        public Builder powers(Map<String, Integer> ranks) {
            return powers(KnownPowers.of(ranks));
        }
    }
}
