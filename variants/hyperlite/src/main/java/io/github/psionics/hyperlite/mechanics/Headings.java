package io.github.psionics.hyperlite.mechanics;

import io.github.psionics.hyperlite.Hyperlite;
import io.github.psionics.text.Citation;

/** The headings of the published text that several rules cite. */
public final class Headings {
    /** The one passage on costs and exhaustion, which all three systems borrow. */
    public static final Citation USING = Hyperlite.SOURCE.heading("Using Institute Abilities");

    public static final Citation TESTS = Hyperlite.SOURCE.heading("Using Your New Powers");
    public static final Citation COSTS = Hyperlite.SOURCE.heading("Power Activation Costs");
    public static final Citation HEAL = Hyperlite.SOURCE.heading("Heal");
    public static final Citation ASTRAL = Hyperlite.SOURCE.heading("Astral Projection");
    public static final Citation WEAPON = Hyperlite.SOURCE.heading("Guardian Weapon");
    public static final Citation INSTITUTE = Hyperlite.SOURCE.heading("The Psionics Institute");

    private Headings() {}
}
