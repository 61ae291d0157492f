package io.github.psionics.saga;

import io.github.psionics.Named;

/** The five attributes that these rules use. */
public enum Attribute implements Named {
    STR("str", "Str"),
    DEX("dex", "Dex"),
    CON("con", "Con"),
    WIS("wis", "Wis"),
    CHA("cha", "Cha");

    private final String id;
    private final String label;

    Attribute(String id, String label) {
        this.id = id;
        this.label = label;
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
