package io.github.psionics.saga;

import io.github.psionics.Named;

/** The five attributes that these rules use. */
public enum Attribute implements Named {
    STR("str", "Str", "Strength"),
    DEX("dex", "Dex", "Dexterity"),
    CON("con", "Con", "Constitution"),
    WIS("wis", "Wis", "Wisdom"),
    CHA("cha", "Cha", "Charisma");

    private final String id;
    private final String label;
    final String fullName;

    Attribute(String id, String label, String fullName) {
        this.id = id;
        this.label = label;
        this.fullName = fullName;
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
