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
        return new Builder();
    }

    @Value.Default
    public int str() {
        return 10;
    }

    @Value.Default
    public int agl() {
        return 10;
    }

    @Value.Default
    public int hlth() {
        return 10;
    }

    @Value.Default
    public int intelligence() {
        return 10;
    }

    @Value.Default
    public int per() {
        return 10;
    }

    @Value.Default
    public int psi() {
        return 0;
    }

    @Value.Default
    public int grm() {
        return 0;
    }

    @Value.Default
    public int xp() {
        return 0;
    }

    @Value.Default
    public int maxHp() {
        return 20;
    }

    @Value.Default
    public boolean lacksPotential() {
        return false;
    }

    @Value.Default
    public KnownPowers talents() {
        return KnownPowers.NONE;
    }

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
