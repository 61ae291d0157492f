package io.github.psionics.saga;

import io.github.psionics.ValueStyle;
import io.github.psionics.check.Formula;
import java.util.OptionalInt;
import org.immutables.value.Value;

/** The wide part of a sheet, which a fight seldom changes and which successive sheets therefore share. */
@ValueStyle
@Value.Immutable
public abstract class Traits implements WithTraits {
    private static final int AVERAGE = 10;

    Traits() {}

    /** Returns a builder that starts from an average, first-level non-psion. */
    public static Builder builder() {
        return new Builder();
    }

    /** Returns the character level; 1 by default. */
    @Value.Default
    public int level() {
        return 1;
    }

    /** Returns the Strength score; 10 by default. */
    @Value.Default
    public int str() {
        return AVERAGE;
    }

    /** Returns the Dexterity score; 10 by default. */
    @Value.Default
    public int dex() {
        return AVERAGE;
    }

    /** Returns the Constitution score; 10 by default. */
    @Value.Default
    public int con() {
        return AVERAGE;
    }

    /** Returns the Wisdom score; 10 by default. */
    @Value.Default
    public int wis() {
        return AVERAGE;
    }

    /** Returns the Charisma score; 10 by default. */
    @Value.Default
    public int cha() {
        return AVERAGE;
    }

    /** Returns a lasting addition to the Strength modifier; 0 by default. */
    @Value.Default
    public int strBonus() {
        return 0;
    }

    /** Returns a lasting addition to the Dexterity modifier; 0 by default. */
    @Value.Default
    public int dexBonus() {
        return 0;
    }

    /** Returns a lasting addition to the Constitution modifier; 0 by default. */
    @Value.Default
    public int conBonus() {
        return 0;
    }

    /** Returns a lasting addition to the Wisdom modifier; 0 by default. */
    @Value.Default
    public int wisBonus() {
        return 0;
    }

    /** Returns a lasting addition to the Charisma modifier; 0 by default. */
    @Value.Default
    public int chaBonus() {
        return 0;
    }

    /** Returns a momentary addition to the Wisdom modifier, which earns no power; 0 by default. */
    @Value.Default
    public int wisBoost() {
        return 0;
    }

    /** Returns a momentary addition to the Charisma modifier, which earns no power; 0 by default. */
    @Value.Default
    public int chaBoost() {
        return 0;
    }

    /** Returns the most hit points that healing gives; 20 by default. */
    @Value.Default
    public int maxHp() {
        return 20;
    }

    /** Returns the number that a Physical Effect save must meet; 15 by default. */
    @Value.Default
    public int physicalSave() {
        return 15;
    }

    /** Returns how large it is; medium by default. */
    @Value.Default
    public Size size() {
        return Size.MEDIUM;
    }

    /** Returns whether it has four legs or more, or is otherwise hard to push; false by default. */
    @Value.Default
    public boolean stable() {
        return false;
    }

    /** Returns whether it hovers or flies; false by default. */
    @Value.Default
    public boolean flying() {
        return false;
    }

    /** Returns whether it has no Intelligence; false by default. */
    @Value.Default
    public boolean mindless() {
        return false;
    }

    /** Returns whether it is immune to mind-affecting effects; false by default. */
    @Value.Default
    public boolean mindImmune() {
        return false;
    }

    /** Returns whether it is immune to fear; false by default. */
    @Value.Default
    public boolean fearless() {
        return false;
    }

    /** Returns whether it is a machine or otherwise not alive; false by default. */
    @Value.Default
    public boolean unliving() {
        return false;
    }

    /** Returns whether a poison or a disease is at work in it; false by default. */
    @Value.Default
    public boolean afflicted() {
        return false;
    }

    /** Returns what it died of, if it is dead; wounds by default. */
    @Value.Default
    public DeathCause deathCause() {
        return DeathCause.WOUNDS;
    }

    /** Returns how many rounds it has been dead; 0 by default. */
    @Value.Default
    public int deadRounds() {
        return 0;
    }

    /** Returns the seconds that it has been dead beyond those rounds; 0 by default. */
    @Value.Default
    public int deadSeconds() {
        return 0;
    }

    /** Returns whether it has been given its starting powers by {@code create}; false by default. */
    @Value.Default
    public boolean created() {
        return false;
    }

    /** Returns the last level at which it tried to learn a power; 0 by default. */
    @Value.Default
    public int triedAtLevel() {
        return 0;
    }

    /** Returns how many powers a rise in Wisdom or Charisma has earned that are not yet claimed; 0 by default. */
    @Value.Default
    public int powersOwed() {
        return 0;
    }

    /** Returns how far the Wisdom modifier is below its best so far; 0 by default. */
    @Value.Default
    public int wisBelowBest() {
        return 0;
    }

    /** Returns how far the Charisma modifier is below its best so far; 0 by default. */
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

    /** Returns 2d6 and the Psicraft skill. */
    final Formula skill() {
        return Psicraft.TWO_DICE.plus("Psicraft", psicraft().orElse(0));
    }

    final Formula skillWith(Attribute mind) {
        return skill().plus(mind.label(), modifier(mind));
    }

    /** The usual Psicraft roll, kept because every power needs it and a fight seldom changes it. */
    @Value.Lazy
    Formula bestSkill() {
        return skillWith(strongerMind());
    }

    /** Builds traits. */
    public static final class Builder extends ImmutableTraits.Builder {
        Builder() {}
    }
}
