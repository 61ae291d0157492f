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
        return new Builder()
                .level(1)
                .str(AVERAGE)
                .dex(AVERAGE)
                .con(AVERAGE)
                .wis(AVERAGE)
                .cha(AVERAGE)
                .strBonus(0)
                .dexBonus(0)
                .conBonus(0)
                .wisBonus(0)
                .chaBonus(0)
                .wisBoost(0)
                .chaBoost(0)
                .maxHp(20)
                .physicalSave(15)
                .size(Size.MEDIUM)
                .stable(false)
                .flying(false)
                .mindless(false)
                .mindImmune(false)
                .fearless(false)
                .unliving(false)
                .afflicted(false)
                .deathCause(DeathCause.WOUNDS)
                .deadRounds(0)
                .deadSeconds(0)
                .created(false)
                .triedAtLevel(0)
                .powersOwed(0)
                .wisBelowBest(0)
                .chaBelowBest(0);
    }

    public abstract int level();

    public abstract int str();

    public abstract int dex();

    public abstract int con();

    public abstract int wis();

    public abstract int cha();

    public abstract int strBonus();

    public abstract int dexBonus();

    public abstract int conBonus();

    public abstract int wisBonus();

    public abstract int chaBonus();

    public abstract int wisBoost();

    public abstract int chaBoost();

    public abstract int maxHp();

    public abstract int physicalSave();

    public abstract Size size();

    public abstract boolean stable();

    public abstract boolean flying();

    public abstract boolean mindless();

    public abstract boolean mindImmune();

    public abstract boolean fearless();

    public abstract boolean unliving();

    public abstract boolean afflicted();

    public abstract DeathCause deathCause();

    public abstract int deadRounds();

    public abstract int deadSeconds();

    public abstract boolean created();

    public abstract int triedAtLevel();

    public abstract int powersOwed();

    public abstract int wisBelowBest();

    public abstract int chaBelowBest();

    /** Returns the Psicraft skill level; absent for a non-psion. */
    public abstract OptionalInt psicraft();

    /** Returns an attribute's modifier without anything temporary. */
    public final int lastingModifier(Attribute attribute) {
        return switch (attribute) {
            case STR -> Attribute.modifierOf(str()) + strBonus();
            case DEX -> Attribute.modifierOf(dex()) + dexBonus();
            case CON -> Attribute.modifierOf(con()) + conBonus();
            case WIS -> Attribute.modifierOf(wis()) + wisBonus();
            case CHA -> Attribute.modifierOf(cha()) + chaBonus();
        };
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
