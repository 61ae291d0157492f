package io.github.psionics.saga;

import io.github.psionics.effect.EffectKind;
import java.util.List;

/** What Saga's rules leave on a creature. */
public final class SagaEffects {
    /** One use of Augment Organism; its subject is the attribute. */
    public static final EffectKind AUGMENTED = kind("augmented", "Augment Organism", "that modifier is 1 higher");
    /** Battle Strike; its amount is the extra dice. */
    public static final EffectKind STRIKING =
            kind("striking", "Battle Strike", "the next attack has +1 to hit and that many extra d6 of damage");
    /** Revived by Biostasis. */
    public static final EffectKind IN_STASIS =
            kind("in-stasis", "Biostasis", "death follows unless treatment comes first");
    /** A failed save against Crush. */
    public static final EffectKind HELD = kind("held", "Crush", "only free actions and a step of 5 feet are possible");
    /** A failed Farseeing; its subject is the creature. */
    public static final EffectKind UNSEEING = kind("unseeing", "Farseeing", "that creature cannot be sought again");
    /** Invincible Stand. */
    public static final EffectKind STANDING =
            kind("standing", "Invincible Stand", "it acts although below 0 hit points");
    /** Metamorph; its subject is the creature mimicked, if any. */
    public static final EffectKind TRANSFORMED =
            kind("transformed", "Metamorph", "it looks like another of its species");
    /** Mind Trick's illusion; its subject is the psion. */
    public static final EffectKind DISTRACTED =
            kind("distracted", "Mind Trick", "that psion may hide from it in plain view");
    /** Mind Trick's feint, on the psion; its subject is the creature. */
    public static final EffectKind FEINTING =
            kind("feinting", "Mind Trick", "the next attack on that creature ignores its Dex bonus");
    /** Mind Trick's terror; its subject is the psion. */
    public static final EffectKind FLEEING =
            kind("fleeing", "Mind Trick", "it runs from that psion until it is wounded");
    /** Rage; its amount is the bonus. */
    public static final EffectKind RAGING =
            kind("raging", "Rage", "that much is added to melee attacks and their damage");
    /** Sever; its amount is the tier: 1, 2 or 3. */
    public static final EffectKind SEVERED =
            kind("severed", "Sever", "Psicraft is at -3, and worse follows at tiers 2 and 3");
    /** Knocked down by Slam. */
    public static final EffectKind PRONE = kind("prone", "Slam", "it lies on the ground unless it stands up");
    /** Stunned. */
    public static final EffectKind STUNNED = kind("stunned", "Stun", "it takes no action or reaction");
    /** Surge; its amount is the bonus to jumping. */
    public static final EffectKind LEAPING = kind("leaping", "Surge", "that much is added to checks to jump");
    /** Surge; its amount is the extra speed in feet. */
    public static final EffectKind HASTENED = kind("hastened", "Surge", "that many feet are added to its speed");
    /** A power that can be maintained; its subject is the power and the target, its amount the tier. */
    public static final EffectKind CONCENTRATING = kind("concentrating", "Crush", "the power can be maintained");
    /** A natural 12. */
    public static final EffectKind RENEWING =
            kind("renewing", "Regaining Psionic Powers", "every spent power then returns");
    /** This round's Burn Out die has been rolled. */
    public static final EffectKind BURNING =
            kind("burning", "Burn Out", "burning out again this round needs no new die");
    /** A feral whose status says that it is dead or unconscious. */
    public static final EffectKind INSANE = kind("insane", "Burn Out", "it is still feral if it comes round");

    /** Rest so far; its amount is the seconds into the day of rest. */
    public static final EffectKind RESTING =
            kind("resting", "Regaining Psionic Powers", "this much unbroken rest counts");

    static final List<EffectKind> ALL = List.of(
            AUGMENTED,
            STRIKING,
            IN_STASIS,
            HELD,
            UNSEEING,
            STANDING,
            TRANSFORMED,
            DISTRACTED,
            FEINTING,
            FLEEING,
            RAGING,
            SEVERED,
            PRONE,
            STUNNED,
            LEAPING,
            HASTENED,
            CONCENTRATING,
            RENEWING,
            BURNING,
            INSANE,
            RESTING);

    private SagaEffects() {}

    private static EffectKind kind(String id, String heading, String meaning) {
        return new EffectKind(id, Saga.SOURCE.heading(heading).text("effect." + id, meaning));
    }
}
