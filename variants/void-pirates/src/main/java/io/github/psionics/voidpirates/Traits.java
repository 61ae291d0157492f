package io.github.psionics.voidpirates;

import io.github.psionics.ValueStyle;
import io.github.psionics.field.KnownPowers;
import org.immutables.value.Value;

/** The part of a sheet that a fight does not change. {@link PirateFields} describes each value. */
@ValueStyle
@Value.Immutable
public abstract class Traits implements WithTraits {
    private static final int FIRST_TALENTS = 2;

    Traits() {}

    /** Returns a builder that starts from an average creature with no psionics. */
    public static Builder builder() {
        return new Builder()
                .str(10)
                .agl(10)
                .hlth(10)
                .intelligence(10)
                .per(10)
                .psi(0)
                .grm(0)
                .xp(0)
                .maxHp(20)
                .lacksPotential(false)
                .talents(KnownPowers.NONE);
    }

    public abstract int str();

    public abstract int agl();

    public abstract int hlth();

    public abstract int intelligence();

    public abstract int per();

    public abstract int psi();

    public abstract int grm();

    public abstract int xp();

    public abstract int maxHp();

    public abstract boolean lacksPotential();

    public abstract KnownPowers talents();

    /** Returns its rank in a talent; 0 if it lacks it. */
    public final int rank(Talent talent) {
        return talents().rank(talent.id());
    }

    /** Returns these traits with a talent at this rank; 0 takes it away. */
    public final Traits withRank(Talent talent, int rank) {
        return withTalents(talents().withRank(talent.id(), rank));
    }

    public final int talentLimit() {
        return psi() == 0 ? 0 : FIRST_TALENTS + Math.max(0, Math.min(psi(), Advancement.HIGHEST_PSI) - 10) / 2;
    }

    public final int score(Attribute attribute) {
        return switch (attribute) {
            case STR -> str();
            case AGL -> agl();
            case HLTH -> hlth();
            case INT -> intelligence();
            case PER -> per();
        };
    }

    public static final class Builder extends ImmutableTraits.Builder {
        Builder() {}
    }
}
