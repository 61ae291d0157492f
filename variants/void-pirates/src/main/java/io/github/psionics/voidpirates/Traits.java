package io.github.psionics.voidpirates;

import io.github.psionics.ValueStyle;
import java.util.HashMap;
import java.util.Map;
import org.immutables.value.Value;

/** The wide part of a sheet, which a fight does not change and which successive sheets therefore share. */
@ValueStyle
@Value.Immutable
public abstract class Traits implements WithTraits {
    private static final int AVERAGE = 10;
    private static final int FIRST_TALENTS = 2;

    Traits() {}

    /** Returns a builder that starts from an average creature with no psionics. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns the Strength score; 10 by default. */
    @Value.Default
    public int str() {
        return AVERAGE;
    }

    /** Returns the Agility score; 10 by default. */
    @Value.Default
    public int agl() {
        return AVERAGE;
    }

    /** Returns the Health score; 10 by default. */
    @Value.Default
    public int hlth() {
        return AVERAGE;
    }

    /** Returns the Intelligence score; 10 by default. */
    @Value.Default
    public int intelligence() {
        return AVERAGE;
    }

    /** Returns the Perception score; 10 by default. */
    @Value.Default
    public int per() {
        return AVERAGE;
    }

    /** Returns the Psionic Strength, which is 0 until awakening; 0 by default. */
    @Value.Default
    public int psi() {
        return 0;
    }

    /** Returns the host game's GRM, which is added to every Action Roll; 0 by default. */
    @Value.Default
    public int grm() {
        return 0;
    }

    /** Returns the experience points that are left to spend; 0 by default. */
    @Value.Default
    public int xp() {
        return 0;
    }

    /** Returns the most hit points that healing gives; 20 by default. */
    @Value.Default
    public int maxHp() {
        return 20;
    }

    /** Tells whether the one check for potential has been made and failed; false by default. */
    @Value.Default
    public boolean lacksPotential() {
        return false;
    }

    /** Returns the rank, from 1 to 5, of each talent that it has. */
    public abstract Map<Talent, Integer> talents();

    /** Returns its rank in a talent; 0 if it lacks it. */
    public final int rank(Talent talent) {
        return talents().getOrDefault(talent, 0);
    }

    /** Returns these traits with a talent at this rank; 0 takes it away. */
    public final Traits withRank(Talent talent, int rank) {
        Map<Talent, Integer> ranks = new HashMap<>(talents());
        ranks.put(talent, rank);
        return withTalents(ranks);
    }

    /** Returns how many talents its PSI allows in all; none before awakening. */
    public final int talentLimit() {
        return psi() == 0 ? 0 : FIRST_TALENTS + Math.max(0, Math.min(psi(), Advancement.HIGHEST_PSI) - 10) / 2;
    }

    /** Returns an attribute's score. */
    public final int score(Attribute attribute) {
        return switch (attribute) {
            case STR -> str();
            case AGL -> agl();
            case HLTH -> hlth();
            case INT -> intelligence();
            case PER -> per();
        };
    }

    /** Drops ranks of 0, so that equal states are equal. */
    @Value.Check
    Traits withoutEmptyRanks() {
        if (!talents().containsValue(0)) {
            return this;
        }
        Map<Talent, Integer> ranks = new HashMap<>(talents());
        ranks.values().removeIf(rank -> rank == 0);
        return withTalents(ranks);
    }

    /** Builds traits. */
    public static final class Builder extends ImmutableTraits.Builder {
        Builder() {}
    }
}
