package io.github.psionics.saga;

import io.github.psionics.Named;
import io.github.psionics.check.Formula;
import io.github.psionics.dice.Dice;
import java.util.List;
import java.util.stream.IntStream;

/** The five attributes that these rules use. */
@SuppressWarnings("ImmutableEnumChecker") // The list is unmodifiable, and a formula is immutable.
public enum Attribute implements Named {
    STR("str", "Str", "Strength"),
    DEX("dex", "Dex", "Dexterity"),
    CON("con", "Con", "Constitution"),
    WIS("wis", "Wis", "Wisdom"),
    CHA("cha", "Cha", "Charisma");

    private static final int USUAL = 3;

    private final String id;
    private final String label;
    final String fullName;

    // Every opposed power needs one of these, so the usual ones are built once.
    private final List<Formula> usualRolls;

    Attribute(String id, String label, String fullName) {
        this.id = id;
        this.label = label;
        this.fullName = fullName;
        this.usualRolls = IntStream.rangeClosed(-USUAL, USUAL)
                .mapToObj(modifier -> rollWith(label, modifier))
                .toList();
    }

    /** Returns 2d6 and a modifier of this attribute. */
    Formula roll(int modifier) {
        return Math.abs(modifier) <= USUAL ? usualRolls.get(modifier + USUAL) : rollWith(label, modifier);
    }

    private static Formula rollWith(String label, int modifier) {
        return Formula.of(Dice.of(2, 6)).plus(label, modifier);
    }

    /** Returns the host game's modifier for a score. */
    public static int modifierOf(int score) {
        if (score >= 14) {
            return score >= 18 ? 2 : 1;
        }
        return score >= 8 ? 0 : score >= 4 ? -1 : -2;
    }

    @Override
    public String id() {
        return id;
    }

    /** Returns the label that its modifier has in a roll. */
    public String label() {
        return label;
    }
}
