package io.github.psionics.voidpirates;

import io.github.psionics.Action;
import io.github.psionics.Limits;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.effect.Effects;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Names;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Power;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.vavr.control.Option;
import java.util.List;

/** Heals and quickens the psion's own body. */
public final class MetabolismControl {
    /** The modifier that a surge raises. */
    public static final Param<Attribute> BOOST = Param.of(
                    "boost", "The modifier to raise.", Kind.oneOf(List.of(Attribute.STR, Attribute.AGL)))
            .orElse(Attribute.STR);

    private static final Citation CITED = Headings.TABLE;
    private static final long HOUR = 3_600;
    private static final Clause ONLY_SELF = CITED.text("metabolism.only-self", "{0} can heal no one else.");
    private static final Clause ARRIVES = CITED.reading(
            "metabolism.arrives",
            "Of the self-healing of {0}, this time brings {1}.",
            "The text spreads it over the hour, so it arrives evenly.");
    private static final Clause HEALING = CITED.text("metabolism.healing", "the hour's healing");

    private static final ActionType<PirateSheet> SELF_HEAL = TalentUse.builder(
                    Talent.METABOLISM_CONTROL,
                    "self-heal",
                    "The psion regains 1d6 hit points for each rank, in the course of an hour.")
            .tn(18)
            .addOptional(Param.TARGET)
            .addResults(Quantity.HEALED)
            .addReadings(CITED.reading(
                    "reading.self-heal",
                    "The result is the whole hour's healing. It arrives evenly, in whole points, with or without rest, and what would pass the maximum is lost.",
                    "The text spreads it over the hour and sets no condition."))
            .requirement((psion, action) -> Option.when(
                    action.has(Param.TARGET) && !psion.table().target().equals(psion), () -> psion.refuse(ONLY_SELF)))
            .effect(MetabolismControl::mend)
            .action();

    private static final ActionType<PirateSheet> ADRENALINE_SURGE = TalentUse.builder(
                    Talent.METABOLISM_CONTROL,
                    "adrenaline-surge",
                    "The psion's STR or AGL modifier is 1 higher for 1d6 rounds.")
            .tn(12)
            .addOptional(BOOST)
            .addResults(ActionRoll.ROUNDS)
            .effect(MetabolismControl::quicken)
            .action();

    static final Power<PirateSheet> POWER = TalentUse.power(
            Talent.METABOLISM_CONTROL,
            "Heals and quickens the psion's own body, with HLTH.",
            List.of(SELF_HEAL, ADRENALINE_SURGE));

    private MetabolismControl() {}

    /** Returns a psion's healing of itself. */
    public static Action<PirateSheet> selfHeal(String psion) {
        return SELF_HEAL.by(psion);
    }

    /** Returns a psion's surge in Strength or Agility. */
    public static Action<PirateSheet> adrenalineSurge(String psion, Attribute boost) {
        return ADRENALINE_SURGE.by(psion).with(BOOST, boost);
    }

    static int surge(PirateSheet sheet, Attribute attribute) {
        Effects effects = sheet.effects();
        return effects.has(PirateEffects.SURGING) && effects.has(PirateEffects.SURGING, Names.of(attribute)) ? 1 : 0;
    }

    /** Returns the hit points that the next so many seconds bring. However the hour is cut up, they add up the same. */
    static int arrivingWithin(PirateSheet sheet, long seconds) {
        if (!sheet.effects().has(PirateEffects.MENDING)) {
            return 0;
        }
        long arriving = 0;
        for (Effect effect : sheet.effects().toList()) {
            if (effect.is(PirateEffects.MENDING) && effect.duration() instanceof Duration.Seconds time) {
                arriving += arrived(effect, time.left() - seconds) - arrived(effect, time.left());
            }
        }
        return Limits.saturate(arriving);
    }

    static void timePasses(Creature<PirateSheet> creature, long seconds) {
        int arriving = arrivingWithin(creature.sheet(), seconds);
        if (arriving > 0) {
            creature.note(ARRIVES, arriving);
            Wounds.heal(creature, arriving);
        }
    }

    private static int arrived(Effect mending, long secondsLeft) {
        long elapsed = HOUR - Math.max(0, Math.min(secondsLeft, HOUR));
        return (int) (mending.amount() * elapsed / HOUR);
    }

    private static void mend(Attempt attempt) {
        int healing = attempt.rollShare(attempt.rank(), HEALING);
        if (healing > 0) {
            attempt.psion()
                    .gain(PirateEffects.MENDING.lasting(Duration.seconds(HOUR)).withAmount(healing));
        }
        attempt.report(Quantity.HEALED, healing);
    }

    private static void quicken(Attempt attempt) {
        int rounds = attempt.share(attempt.rollDuration());
        if (rounds > 0) {
            attempt.psion()
                    .reinforce(PirateEffects.SURGING
                            .lasting(Duration.seconds(attempt.seconds(rounds)))
                            .about(Names.of(attempt.action().get(BOOST))));
        }
        attempt.report(ActionRoll.ROUNDS, rounds);
    }
}
