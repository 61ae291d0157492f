package io.github.psionics.saga;

import io.github.psionics.effect.EffectKind;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import java.util.ArrayList;
import java.util.List;

/** What Saga's rules leave on a creature. In each meaning, a number is the effect's amount and a creature is its aim. */
public final class SagaEffects {
    /** Each kind joins this as it is declared. */
    private static final List<EffectKind> ALL = new ArrayList<>();

    /** Its subject is the attribute. */
    public static final EffectKind AUGMENTED = kind(under("Augment Organism")
            .text("effect.augmented", "that modifier is 1 higher")
            .toActor());

    public static final EffectKind STRIKING = kind(
            under("Battle Strike")
                    .reading(
                            "effect.striking",
                            "the next attack has +1 to hit and that many extra d6 of damage",
                            "The text gives it no end but that attack, and a charge kept from one combat for the next would cost nothing."));
    public static final EffectKind IN_STASIS = kind(under("Biostasis")
            .text("effect.in-stasis", "death follows unless treatment comes first")
            .toActor());
    public static final EffectKind HELD = kind(under("Crush")
            .text("effect.held", "its next turn allows only free actions or a step of 5 feet")
            .open());
    public static final EffectKind UNSEEING =
            kind(under("Farseeing").text("effect.unseeing", "that creature cannot be sought again"));
    public static final EffectKind STANDING = kind(under("Invincible Stand")
            .text("effect.standing", "it acts although below 0 hit points")
            .open());
    /** Its subject is the individual mimicked, who need not be in the scene. */
    public static final EffectKind TRANSFORMED =
            kind(under("Metamorph").text("effect.transformed", "it looks like another of its species"));

    public static final EffectKind DISTRACTED = kind(under("Mind Trick")
            .reading(
                    "effect.distracted",
                    "that psion may hide from it in plain view",
                    "The text calls the illusion fleeting, so it lasts for the psion's turn.")
            .toActor());
    public static final EffectKind FEINTING = kind(under("Mind Trick")
            .text("effect.feinting", "the next attack on that creature ignores its Dex bonus, and uses this up"));
    public static final EffectKind FLEEING = kind(under("Mind Trick")
            .text("effect.fleeing", "it runs from that psion until it is wounded")
            .open());
    public static final EffectKind RAGING = kind(under("Rage")
            .text("effect.raging", "that much is added to melee attacks and their damage")
            .open());
    public static final EffectKind SEVERED = kind(under("Sever")
            .text("effect.severed", "its Psicraft checks are at -3; the number is the tier, from 1 to 3"));
    public static final EffectKind PRONE = kind(under("Slam")
            .reading(
                    "effect.prone",
                    "it lies on the ground unless it stands up",
                    "The text does not say when it gets up, and no one stays lying there after a combat.")
            .open());
    public static final EffectKind STUNNED = kind(under("Stun")
            .reading(
                    "effect.stunned",
                    "it takes no action or reaction",
                    "The text refers to a chapter that it does not include, and this is the usual meaning of the word.")
            .open());
    public static final EffectKind LEAPING =
            kind(under("Surge").text("effect.leaping", "that much is added to checks to jump"));
    public static final EffectKind HASTENED =
            kind(under("Surge").text("effect.hastened", "that many feet are added to its speed"));
    /** Its subject is the power, and its amount the tier that is kept with no new check. */
    public static final EffectKind CONCENTRATING = kind(under("Crush")
            .reading(
                    "effect.concentrating",
                    "the power can be maintained",
                    "The text allows it from round to round, so a round without it ends it."));

    public static final EffectKind LEAST_TIER = kind(under("Move Object")
            .reading(
                    "effect.least-tier",
                    "the object falls if it is maintained at a lower tier than that, counting from 1",
                    "Each tier has a largest size, and maintaining does not make the object lighter."));
    public static final EffectKind RENEWING =
            kind(under("Regaining Psionic Powers").text("effect.renewing", "every spent power returns when this ends"));
    public static final EffectKind BURNING = kind(under("Burn Out")
            .ruled("effect.burning", "burning out again needs no new die, unless its turn starts first"));
    /** Kept by a feral whose status says that it is dead or unconscious. */
    public static final EffectKind INSANE =
            kind(under("Burn Out").text("effect.insane", "it is still feral if it comes round"));

    public static final EffectKind RESTING = kind(under("Regaining Psionic Powers")
            .reading(
                    "effect.resting",
                    "this many seconds of unbroken rest count",
                    "A rest is no shorter for being told in several steps."));

    private SagaEffects() {}

    static List<EffectKind> all() {
        return List.copyOf(ALL);
    }

    private static Citation under(String heading) {
        return Saga.SOURCE.heading(heading);
    }

    /** The id is the last part of the meaning's key. */
    private static EffectKind kind(Clause meaning) {
        EffectKind kind = new EffectKind(meaning.key().substring(meaning.key().lastIndexOf('.') + 1), meaning);
        ALL.add(kind);
        return kind;
    }
}
