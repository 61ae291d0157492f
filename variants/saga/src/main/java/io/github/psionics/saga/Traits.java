package io.github.psionics.saga;

import io.github.psionics.ValueStyle;
import io.github.psionics.check.Formula;
import io.github.psionics.dice.Dice;
import java.util.OptionalInt;
import org.immutables.value.Value;

/** The scores and skill of a sheet, which a fight seldom changes. {@link SagaFields} describes each. */
@ValueStyle
@Value.Immutable
public abstract class Traits implements WithTraits {
    static final Formula TWO_DICE = Formula.of(Dice.of(2, 6));
    private static final int AVERAGE = 10;

    Traits() {}

    /** Returns a builder that starts from an average, first-level non-psion. */
    public static Builder builder() {
        return new Builder();
    }

    @Value.Default
    public int level() {
        return 1;
    }

    @Value.Default
    public int str() {
        return AVERAGE;
    }

    @Value.Default
    public int dex() {
        return AVERAGE;
    }

    @Value.Default
    public int con() {
        return AVERAGE;
    }

    @Value.Default
    public int wis() {
        return AVERAGE;
    }

    @Value.Default
    public int cha() {
        return AVERAGE;
    }

    @Value.Default
    public int strBonus() {
        return 0;
    }

    @Value.Default
    public int dexBonus() {
        return 0;
    }

    @Value.Default
    public int conBonus() {
        return 0;
    }

    @Value.Default
    public int wisBonus() {
        return 0;
    }

    @Value.Default
    public int chaBonus() {
        return 0;
    }

    @Value.Default
    public int wisBoost() {
        return 0;
    }

    @Value.Default
    public int chaBoost() {
        return 0;
    }

    @Value.Default
    public int maxHp() {
        return 20;
    }

    @Value.Default
    public int physicalSave() {
        return 15;
    }

    @Value.Default
    public Size size() {
        return Size.MEDIUM;
    }

    @Value.Default
    public boolean stable() {
        return false;
    }

    @Value.Default
    public boolean flying() {
        return false;
    }

    @Value.Default
    public boolean mindless() {
        return false;
    }

    @Value.Default
    public boolean mindImmune() {
        return false;
    }

    @Value.Default
    public boolean fearless() {
        return false;
    }

    @Value.Default
    public boolean unliving() {
        return false;
    }

    @Value.Default
    public boolean afflicted() {
        return false;
    }

    @Value.Default
    public DeathCause deathCause() {
        return DeathCause.WOUNDS;
    }

    @Value.Default
    public int deadRounds() {
        return 0;
    }

    @Value.Default
    public int deadSeconds() {
        return 0;
    }

    @Value.Default
    public boolean created() {
        return false;
    }

    @Value.Default
    public int triedAtLevel() {
        return 0;
    }

    @Value.Default
    public int powersOwed() {
        return 0;
    }

    @Value.Default
    public int wisBelowBest() {
        return 0;
    }

    @Value.Default
    public int chaBelowBest() {
        return 0;
    }

    /** Returns the Psicraft skill level; absent for a non-psion. */
    public abstract OptionalInt psicraft();

    /** Returns an attribute's modifier without anything temporary. */
    public final int lastingModifier(Attribute attribute) {
        if (attribute == Attribute.WIS) {
            return Attribute.modifierOf(wis()) + wisBonus();
        } else if (attribute == Attribute.CHA) {
            return Attribute.modifierOf(cha()) + chaBonus();
        } else if (attribute == Attribute.DEX) {
            return Attribute.modifierOf(dex()) + dexBonus();
        } else if (attribute == Attribute.CON) {
            return Attribute.modifierOf(con()) + conBonus();
        }
        return Attribute.modifierOf(str()) + strBonus();
    }

    /** Returns an attribute's modifier with any momentary boost. */
    final int modifier(Attribute attribute) {
        int boost = attribute == Attribute.WIS ? wisBoost() : attribute == Attribute.CHA ? chaBoost() : 0;
        return lastingModifier(attribute) + boost;
    }

    final Attribute strongerMind() {
        return modifier(Attribute.CHA) > modifier(Attribute.WIS) ? Attribute.CHA : Attribute.WIS;
    }

    /** Returns 2d6, the Psicraft skill, and the attribute that the table has ruled. */
    public final Formula skillRoll(SagaRulings.PsicraftAttribute ruled) {
        return switch (ruled) {
            case BEST -> bestSkill();
            case WIS -> skillWith(Attribute.WIS);
            case CHA -> skillWith(Attribute.CHA);
            case NONE -> skill();
        };
    }

    private Formula skill() {
        return TWO_DICE.plus("Psicraft", psicraft().orElse(0));
    }

    private Formula skillWith(Attribute mind) {
        return skill().plus(mind.label(), modifier(mind));
    }

    /** The usual Psicraft roll, kept because every power needs it and a fight seldom changes it. */
    @Value.Lazy
    Formula bestSkill() {
        return skillWith(strongerMind());
    }

    public static final class Builder extends ImmutableTraits.Builder {
        Builder() {}
    }
}
