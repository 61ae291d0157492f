package io.github.psionics.saga.text;

import io.github.psionics.saga.Saga;
import io.github.psionics.text.Citation;

/** The headings of the source, under which every clause stands. */
public final class Headings {
    public static final Citation PSIONIC_POWERS = Saga.SOURCE.heading("Psionic Powers");
    public static final Citation USING_POWERS = Saga.SOURCE.heading("Using Psionic Powers");
    public static final Citation DESCRIPTIONS = Saga.SOURCE.heading("Psionic Power Descriptions");
    public static final Citation REGAINING = Saga.SOURCE.heading("Regaining Psionic Powers");
    public static final Citation LEARNING = Saga.SOURCE.heading("Learning Psionic Powers");
    public static final Citation BURN_OUT = Saga.SOURCE.heading("Burn Out");
    public static final Citation AUGMENT_ORGANISM = Saga.SOURCE.heading("Augment Organism");
    public static final Citation BATTLE_STRIKE = Saga.SOURCE.heading("Battle Strike");
    public static final Citation BIOSTASIS = Saga.SOURCE.heading("Biostasis");
    public static final Citation CRUSH = Saga.SOURCE.heading("Crush");
    public static final Citation DISARM = Saga.SOURCE.heading("Disarm");
    public static final Citation FARSEEING = Saga.SOURCE.heading("Farseeing");
    public static final Citation INVINCIBLE_STAND = Saga.SOURCE.heading("Invincible Stand");
    public static final Citation LIGHTNING = Saga.SOURCE.heading("Lightning");
    public static final Citation METAMORPH = Saga.SOURCE.heading("Metamorph");
    public static final Citation MIND_TRICK = Saga.SOURCE.heading("Mind Trick");
    public static final Citation MOVE_OBJECT = Saga.SOURCE.heading("Move Object");
    public static final Citation NEGATE_ENERGY = Saga.SOURCE.heading("Negate Energy");
    public static final Citation PSYCHIC_SUCCOR = Saga.SOURCE.heading("Psychic Succor");
    public static final Citation PURGE_TOXIN = Saga.SOURCE.heading("Purge Toxin");
    public static final Citation RAGE = Saga.SOURCE.heading("Rage");
    public static final Citation REBUKE = Saga.SOURCE.heading("Rebuke");
    public static final Citation SEVER = Saga.SOURCE.heading("Sever");
    public static final Citation SLAM = Saga.SOURCE.heading("Slam");
    public static final Citation STUN = Saga.SOURCE.heading("Stun");
    public static final Citation SURGE = Saga.SOURCE.heading("Surge");
    public static final Citation THRUST = Saga.SOURCE.heading("Thrust");
    public static final Citation VITAL_TRANSFER = Saga.SOURCE.heading("Vital Transfer");

    private Headings() {}
}
