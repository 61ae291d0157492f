package io.github.psionics.saga;

import io.github.psionics.effect.EffectKind;
import io.github.psionics.text.Clause;
import java.util.List;
import java.util.function.UnaryOperator;

/** What Saga's rules leave on a creature. */
public final class SagaEffects {
    /** One use of Augment Organism; its subject is the attribute. */
    public static final EffectKind AUGMENTED =
            shown(Clause::toActor, kind("augmented", "Augment Organism", "that modifier is 1 higher"));
    /** Battle Strike; its amount is the extra dice. */
    public static final EffectKind STRIKING = reading(
            "striking",
            "Battle Strike",
            "the next attack has +1 to hit and that many extra d6 of damage",
            "The text gives it no end but that attack, and a charge kept from one combat for the next would cost nothing.");
    /** Revived by Biostasis. */
    public static final EffectKind IN_STASIS =
            shown(Clause::toActor, kind("in-stasis", "Biostasis", "death follows unless treatment comes first"));
    /** A failed save against Crush. */
    public static final EffectKind HELD =
            shown(Clause::open, kind("held", "Crush", "only free actions and a step of 5 feet are possible"));
    /** A failed Farseeing, aimed at the creature. */
    public static final EffectKind UNSEEING = kind("unseeing", "Farseeing", "that creature cannot be sought again");
    /** Invincible Stand. */
    public static final EffectKind STANDING =
            shown(Clause::open, kind("standing", "Invincible Stand", "it acts although below 0 hit points"));
    /** Metamorph; its subject is the creature mimicked, if any. */
    public static final EffectKind TRANSFORMED =
            kind("transformed", "Metamorph", "it looks like another of its species");
    /** Mind Trick's illusion, aimed at the psion. */
    public static final EffectKind DISTRACTED = shown(
            Clause::toActor,
            reading(
                    "distracted",
                    "Mind Trick",
                    "that psion may hide from it in plain view",
                    "The text calls the illusion fleeting, so it lasts for the psion's turn."));
    /** Mind Trick's feint, on the psion and aimed at the creature. */
    public static final EffectKind FEINTING =
            kind("feinting", "Mind Trick", "the next attack on that creature ignores its Dex bonus");
    /** Mind Trick's terror, aimed at the psion. */
    public static final EffectKind FLEEING =
            shown(Clause::open, kind("fleeing", "Mind Trick", "it runs from that psion until it is wounded"));
    /** Rage; its amount is the bonus. */
    public static final EffectKind RAGING =
            shown(Clause::open, kind("raging", "Rage", "that much is added to melee attacks and their damage"));
    /** Sever; its amount is the tier: 1, 2 or 3. */
    public static final EffectKind SEVERED = kind("severed", "Sever", "its Psicraft checks are at -3");
    /** Knocked down by Slam. */
    public static final EffectKind PRONE = shown(
            Clause::open,
            reading(
                    "prone",
                    "Slam",
                    "it lies on the ground unless it stands up",
                    "The text does not say when it gets up, and no one stays lying there after a combat."));
    /** Stunned. */
    public static final EffectKind STUNNED = shown(
            Clause::open,
            reading(
                    "stunned",
                    "Stun",
                    "it takes no action or reaction",
                    "The text refers to a chapter that it does not include, and this is the usual meaning of the word."));
    /** Surge; its amount is the bonus to jumping. */
    public static final EffectKind LEAPING = kind("leaping", "Surge", "that much is added to checks to jump");
    /** Surge; its amount is the extra speed in feet. */
    public static final EffectKind HASTENED = kind("hastened", "Surge", "that many feet are added to its speed");
    /** A power that can be maintained, aimed at its target; its subject is the power, and its amount the tier. */
    public static final EffectKind CONCENTRATING = reading(
            "concentrating",
            "Crush",
            "the power can be maintained",
            "The text allows it from round to round, so a round without it ends it.");

    /** A heavy object that Move Object holds; its amount is the lowest tier that can keep it up. */
    public static final EffectKind LEAST_TIER = reading(
            "least-tier",
            "Move Object",
            "a lower tier, counting from 1, cannot keep it up",
            "Each tier has a largest size, and maintaining does not make the object lighter.");
    /** A natural 12. */
    public static final EffectKind RENEWING =
            kind("renewing", "Regaining Psionic Powers", "every spent power returns when this ends");
    /** This round's Burn Out die has been rolled. */
    public static final EffectKind BURNING = new EffectKind(
            "burning",
            Saga.SOURCE.heading("Burn Out").ruled("effect.burning", "burning out again this round needs no new die"));
    /** A feral whose status says that it is dead or unconscious. */
    public static final EffectKind INSANE = kind("insane", "Burn Out", "it is still feral if it comes round");

    /** Rest so far; its amount is the seconds into the day of rest. */
    public static final EffectKind RESTING = reading(
            "resting",
            "Regaining Psionic Powers",
            "this many seconds of unbroken rest count",
            "A rest is no shorter for being told in several steps.");

    /** Those whose end sets nothing off. */
    static final List<EffectKind> PLAIN = List.of(
            AUGMENTED,
            STRIKING,
            HELD,
            UNSEEING,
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
            LEAST_TIER,
            BURNING,
            INSANE,
            RESTING);

    private SagaEffects() {}

    private static EffectKind kind(String id, String heading, String meaning) {
        return new EffectKind(id, Saga.SOURCE.heading(heading).text("effect." + id, meaning));
    }

    private static EffectKind reading(String id, String heading, String meaning, String reason) {
        return new EffectKind(id, Saga.SOURCE.heading(heading).reading("effect." + id, meaning, reason));
    }

    private static EffectKind shown(UnaryOperator<Clause> audience, EffectKind kind) {
        return new EffectKind(kind.id(), audience.apply(kind.clause()));
    }
}
