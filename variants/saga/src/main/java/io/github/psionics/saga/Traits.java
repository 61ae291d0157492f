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

    @Value.Default.Int(1)
    public abstract int level();

    @Value.Default.Int(AVERAGE)
    public abstract int str();

    @Value.Default.Int(AVERAGE)
    public abstract int dex();

    @Value.Default.Int(AVERAGE)
    public abstract int con();

    @Value.Default.Int(AVERAGE)
    public abstract int wis();

    @Value.Default.Int(AVERAGE)
    public abstract int cha();

    @Value.Default.Int(0)
    public abstract int strBonus();

    @Value.Default.Int(0)
    public abstract int dexBonus();

    @Value.Default.Int(0)
    public abstract int conBonus();

    @Value.Default.Int(0)
    public abstract int wisBonus();

    @Value.Default.Int(0)
    public abstract int chaBonus();

    @Value.Default.Int(0)
    public abstract int wisBoost();

    @Value.Default.Int(0)
    public abstract int chaBoost();

    @Value.Default.Int(20)
    public abstract int maxHp();

    @Value.Default.Int(15)
    public abstract int physicalSave();

    @Value.Default
    public Size size() {
        return Size.MEDIUM;
    }

    @Value.Default.Boolean(false)
    public abstract boolean stable();

    @Value.Default.Boolean(false)
    public abstract boolean flying();

    @Value.Default.Boolean(false)
    public abstract boolean mindless();

    @Value.Default.Boolean(false)
    public abstract boolean mindImmune();

    @Value.Default.Boolean(false)
    public abstract boolean fearless();

    @Value.Default.Boolean(false)
    public abstract boolean unliving();

    @Value.Default.Boolean(false)
    public abstract boolean afflicted();

    @Value.Default
    public DeathCause deathCause() {
        return DeathCause.WOUNDS;
    }

    @Value.Default.Int(0)
    public abstract int deadRounds();

    @Value.Default.Int(0)
    public abstract int deadSeconds();

    @Value.Default.Boolean(false)
    public abstract boolean created();

    @Value.Default.Int(0)
    public abstract int triedAtLevel();

    @Value.Default.Int(0)
    public abstract int powersOwed();

    @Value.Default.Int(0)
    public abstract int wisBelowBest();

    @Value.Default.Int(0)
    public abstract int chaBelowBest();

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
