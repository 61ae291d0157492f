package io.github.psionics.hyperlite;

import io.github.psionics.ValueStyle;
import io.vavr.control.Option;
import java.util.List;
import java.util.Map;
import org.immutables.value.Value;

/** The wide part of a sheet, which a fight seldom changes. Each system reads only the traits that concern it. */
@ValueStyle
@Value.Immutable
public abstract class Traits implements WithTraits {
    static final int AVERAGE = 7;
    private static final int ADULT = 18;

    Traits() {}

    /** Returns a builder that starts from an average adult with no powers. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns INT; 7 by default. */
    @Value.Default
    public int intelligence() {
        return AVERAGE;
    }

    /** Returns PRE; 7 by default. */
    @Value.Default
    public int presence() {
        return AVERAGE;
    }

    /** Returns the permanent PSI; 0 for someone who has none. */
    @Value.Default
    public int psi() {
        return 0;
    }

    /** Returns the permanent rank of each power known, by id. An Institute power has rank 1. */
    public abstract Map<String, Integer> powers();

    /** Returns the END score, at which recovery stops. Without one, nothing caps END. */
    @Value.Default
    public Option<Integer> maxEnd() {
        return Option.none();
    }

    /** Returns the terms served. */
    @Value.Default
    public int terms() {
        return 0;
    }

    /** Returns the age in years; 18 by default. */
    @Value.Default
    public int age() {
        return ADULT;
    }

    /** Returns whether it is awake, unconscious or dead. */
    @Value.Default
    public Status status() {
        return Status.OK;
    }

    /** Returns the ids of the Quick Powers in training, in the order of their dedication rolls. */
    public abstract List<String> training();

    /** Tells whether it is training its PSI. */
    @Value.Default
    public boolean trainingPsi() {
        return false;
    }

    /** Tells whether it belongs to the Order of Guardians. */
    @Value.Default
    public boolean guardian() {
        return false;
    }

    /** Returns the Fencing skill, the Order's +1 included; by default 1 for a Guardian and 0 for others. */
    @Value.Default
    public int fencing() {
        return guardian() ? 1 : 0;
    }

    /** Tells whether it has been parted from its Laserblade. */
    @Value.Default
    public boolean disarmed() {
        return false;
    }

    /** Tells whether it is a device, which has no mind to cloud. */
    @Value.Default
    public boolean electronic() {
        return false;
    }

    /** Returns how many of the Institute's stages it has survived. */
    @Value.Default
    public int stage() {
        return 0;
    }

    /** Tells whether it has left the Institute or been expelled. */
    @Value.Default
    public boolean courseOver() {
        return false;
    }

    /** Builds traits. */
    public static final class Builder extends ImmutableTraits.Builder {
        Builder() {}
    }
}
