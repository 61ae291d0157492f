package io.github.psionics.saga;

import io.github.psionics.effect.EffectKind;
import io.github.psionics.saga.text.Headings;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** What Saga's rules leave on a creature. In each meaning, a number is the effect's amount and a creature is its aim. */
public final class SagaEffects {
    /** Each kind joins this as it is declared. */
    static final List<EffectKind> ALL = new ArrayList<>();

    private static final UnaryOperator<Clause> TO_BEARER = UnaryOperator.identity();
    private static final UnaryOperator<Clause> TO_ACTOR = Clause::toActor;
    private static final UnaryOperator<Clause> OPEN = Clause::open;

    /** Its subject is the attribute. */
    public static final EffectKind AUGMENTED =
            stated("augmented", Headings.AUGMENT_ORGANISM, TO_ACTOR, "that modifier is 1 higher");

    public static final EffectKind STRIKING = read(
            "striking",
            Headings.BATTLE_STRIKE,
            TO_BEARER,
            "the next attack has +1 to hit and that many extra d6 of damage",
            "The text gives it no end but that attack, and a charge kept from one combat for the next would cost nothing.");
    public static final EffectKind IN_STASIS =
            stated("in-stasis", Headings.BIOSTASIS, TO_ACTOR, "death follows unless treatment comes first");
    public static final EffectKind HELD =
            stated("held", Headings.CRUSH, OPEN, "its next turn allows only free actions or a step of 5 feet");
    public static final EffectKind UNSEEING =
            stated("unseeing", Headings.FARSEEING, TO_BEARER, "that creature cannot be sought again");
    public static final EffectKind STANDING =
            stated("standing", Headings.INVINCIBLE_STAND, OPEN, "it acts although below 0 hit points");
    /** Its subject is the individual mimicked, who need not be in the scene. */
    public static final EffectKind TRANSFORMED =
            stated("transformed", Headings.METAMORPH, TO_BEARER, "it looks like another of its species");

    public static final EffectKind DISTRACTED = read(
            "distracted",
            Headings.MIND_TRICK,
            TO_ACTOR,
            "that psion may hide from it in plain view",
            "The text calls the illusion fleeting, so it lasts for the psion's turn.");
    public static final EffectKind FEINTING = stated(
            "feinting",
            Headings.MIND_TRICK,
            TO_BEARER,
            "the next attack on that creature ignores its Dex bonus, and uses this up");
    public static final EffectKind FLEEING =
            stated("fleeing", Headings.MIND_TRICK, OPEN, "it runs from that psion until it is wounded");
    public static final EffectKind RAGING =
            stated("raging", Headings.RAGE, OPEN, "that much is added to melee attacks and their damage");
    public static final EffectKind SEVERED = stated(
            "severed", Headings.SEVER, TO_BEARER, "its Psicraft checks are at -3; the number is the tier, from 1 to 3");
    public static final EffectKind PRONE = read(
            "prone",
            Headings.SLAM,
            OPEN,
            "it lies on the ground unless it stands up",
            "The text does not say when it gets up, and no one stays lying there after a combat.");
    public static final EffectKind STUNNED = read(
            "stunned",
            Headings.STUN,
            OPEN,
            "it takes no action or reaction",
            "The text refers to a chapter that it does not include, and this is the usual meaning of the word.");
    public static final EffectKind LEAPING =
            stated("leaping", Headings.SURGE, TO_BEARER, "that much is added to checks to jump");
    public static final EffectKind HASTENED =
            stated("hastened", Headings.SURGE, TO_BEARER, "that many feet are added to its speed");
    /** Its subject is the power, and its amount the tier that is kept with no new check. */
    public static final EffectKind CONCENTRATING = read(
            "concentrating",
            Headings.CRUSH,
            TO_BEARER,
            "the power can be maintained",
            "The text allows it from round to round, so a round without it ends it.");

    public static final EffectKind LEAST_TIER = read(
            "least-tier",
            Headings.MOVE_OBJECT,
            TO_BEARER,
            "the object falls if it is maintained at a lower tier than that, counting from 1",
            "Each tier has a largest size, and maintaining does not make the object lighter.");
    public static final EffectKind RENEWING =
            stated("renewing", Headings.REGAINING, TO_BEARER, "every spent power returns when this ends");
    public static final EffectKind BURNING = kind(
            "burning",
            Headings.BURN_OUT.ruled(
                    "effect.burning", "burning out again needs no new die, unless its turn starts first"));
    /** Kept by a feral whose status says that it is dead or unconscious. */
    public static final EffectKind INSANE =
            stated("insane", Headings.BURN_OUT, TO_BEARER, "it is still feral if it comes round");

    public static final EffectKind RESTING = read(
            "resting",
            Headings.REGAINING,
            TO_BEARER,
            "this many seconds of unbroken rest count",
            "A rest is no shorter for being told in several steps.");

    private SagaEffects() {}

    private static EffectKind stated(String id, Citation cited, UnaryOperator<Clause> shown, String meaning) {
        return kind(id, shown.apply(cited.text("effect." + id, meaning)));
    }

    private static EffectKind read(String id, Citation cited, UnaryOperator<Clause> shown, String meaning, String why) {
        return kind(id, shown.apply(cited.reading("effect." + id, meaning, why)));
    }

    private static EffectKind kind(String id, Clause meaning) {
        EffectKind kind = new EffectKind(id, meaning);
        ALL.add(kind);
        return kind;
    }
}
