package io.github.psionics.voidpirates;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Usage;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.voidpirates.mechanics.Headings;
import io.github.psionics.voidpirates.mechanics.PirateEffects;
import io.github.psionics.voidpirates.mechanics.Success;
import io.github.psionics.voidpirates.mechanics.TalentUse;
import io.vavr.control.Option;
import java.util.List;

/** Floats the psion or a small thing. */
public final class Levitation {
    /** The kind of {@code harm} that a levitating creature does not take. */
    public static final String FALL = "fall";

    public static final Param<Integer> MOVE_RATE =
            Param.count("moveRate", "The psion's Move Rate, if the host wants the speed worked out.");

    public static final Param<Integer> MASS = Param.count(
                    "grams", "The mass of the thing, if the host wants it checked.")
            .orElse(0);

    public static final Quantity SPEED =
            new Quantity("speed", "The Move Rate in the air, where the usual one was given.");

    private static final Citation CITED = Headings.TABLE;
    private static final Effect ALOFT = PirateEffects.LEVITATING.lasting(Duration.maintained());
    private static final Clause ANY_TIME = CITED.reading(
            "levitation.tn", "{0} has a TN of {1}, in a combat or out of one.", "The text gives a TN only for combat.");
    private static final Clause TOO_HEAVY = CITED.text("levitation.too-heavy", "{0} can float {1} grams, not {2}.");

    private static final Clause GROUNDED = CITED.host("levitation.grounded", "{0} is not levitating.");
    private static final Clause FLOATS = CITED.text("levitation.floats", "{0} can float {1} grams.");
    private static final Clause FLIES = CITED.reading(
            "levitation.flies",
            "{0} flies at half of a Move Rate of {1}, which is {2}.",
            "The text halves the rate, and we round down.");

    private static final ActionType<PirateSheet> LEVITATE = TalentUse.of(Talent.LEVITATION, "levitate")
            .summary("The psion flies at half its Move Rate, safe from falls and from the penalties of zero gravity.")
            .usage(Usage.MOVE)
            .tn(18)
            .tnReading(ANY_TIME)
            .addOptional(MOVE_RATE)
            .addResults(SPEED)
            .addReadings(
                    CITED.reading(
                            "reading.levitate-tn",
                            "The TN for combat holds out of combat too, until the GM gives another. The penalty for fighting unfocused comes on top of it.",
                            "It is the only TN that the entry has."),
                    CITED.reading(
                            "reading.levitate-time",
                            "Levitation lasts until the psion lands, rests, is dampened or is down, or the scene ends.",
                            "The text gives it no duration."))
            .onSuccess(Levitation::rise);

    private static final ActionType<PirateSheet> FLOAT_OBJECT = TalentUse.of(Talent.LEVITATION, "float-object")
            .summary("Floats a thing of a kilogram or less.")
            .usage(Usage.MOVE.on(Usage.Recipient.ANYONE))
            .tn(12)
            .addOptional(MASS)
            .addResults(Telekinesis.GRAMS)
            .addGuards((psion, action) -> Option.when(
                    action.get(MASS) > Telekinesis.KILOGRAM,
                    () -> psion.refuse(TOO_HEAVY, Telekinesis.KILOGRAM, action.get(MASS))))
            .onSuccessThatMayFallShort(Levitation::buoy);

    static final ActionType<PirateSheet> LAND = ActionType.<PirateSheet>builder(
                    "land", CITED, "Ends the psion's levitation.")
            .timing(Timing.FREE)
            .usage(Usage.MOVE)
            .refusing(GROUNDED, (psion, action) -> !psion.effects().has(PirateEffects.LEVITATING))
            .rule(Levitation::descend)
            .build();

    static final List<ActionType<PirateSheet>> USES = List.of(LEVITATE, FLOAT_OBJECT);

    private Levitation() {}

    public static Action<PirateSheet> levitate(String psion) {
        return LEVITATE.by(psion);
    }

    public static Action<PirateSheet> floatObject(String psion) {
        return FLOAT_OBJECT.by(psion);
    }

    public static Action<PirateSheet> land(String psion) {
        return LAND.by(psion);
    }

    private static void rise(Success success) {
        success.psion().reinforce(ALOFT);
        if (success.action().has(MOVE_RATE)) {
            int rate = success.get(MOVE_RATE);
            success.psion().note(FLIES, rate, rate / 2);
            success.report(SPEED, success.share(rate / 2));
        }
    }

    private static boolean buoy(Success success) {
        int grams = success.share(Telekinesis.KILOGRAM);
        success.report(Telekinesis.GRAMS, grams);
        success.psion().note(FLOATS, grams);
        return success.reaches(success.get(MASS), grams);
    }

    private static Verdict descend(Table<PirateSheet> table, Action<PirateSheet> action) {
        table.actor().lose(PirateEffects.LEVITATING);
        return Outcome.SUCCESS;
    }
}
