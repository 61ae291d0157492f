package io.github.psionics.saga.power;

import static io.github.psionics.saga.text.Headings.SEVER;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.check.Check;
import io.github.psionics.check.Tie;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.Duration;
import io.github.psionics.rule.Creature;
import io.github.psionics.saga.Aim;
import io.github.psionics.saga.SagaEffects;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Use;
import io.github.psionics.saga.mechanic.Psicraft;
import io.github.psionics.saga.mechanic.Restriction;
import io.github.psionics.text.Clause;

/** Hampers another psion's Psicraft for hours. */
public final class Sever {
    private static final long HOUR = 3_600;
    private static final Clause NO_PSION = SEVER.text("sever.no-psion", "{0} is not a psion, and has nothing to sever.")
            .toActor();
    private static final Clause RESISTED = SEVER.text(
                    "sever.resisted", "The check of {0} is higher than the one made for Sever, so nothing happens.")
            .gmOnly();
    private static final Clause MATCHED = SEVER.text(
                    "sever.matched", "The check of {0} is no higher than the one made for Sever.")
            .gmOnly();
    private static final Clause STUNS =
            SEVER.text("sever.will-stun", "While it lasts, each power that {0} uses will stun it.");
    private static final Clause BURNS =
            SEVER.text("sever.will-burn", "While it lasts, each power that {0} uses will need a Burn Out roll.");
    private static final Clause HOURS = SEVER.text("sever.hours", "the hours that Sever lasts");

    public static final SagaPower POWER = SagaPower.builder(
                    "sever",
                    SEVER,
                    "If the check matches the Psicraft check of a psion within 60 feet, that psion is at -3 to Psicraft for 1d6 hours. At the second tier each power that it uses stuns it; at the third, each needs a Burn Out roll.")
            .aim(Aim.inSight(60))
            .addDcs(13, 15, 17)
            .addReadings(
                    SEVER.reading(
                            "reading.sever",
                            "The stun lasts one round, and the riders last as long as the penalty. A second Sever keeps its own time and does not deepen the penalty. Resisting spends no power, and anyone alive can do it, even if down, stunned or raging.",
                            "The text gives the stun no length and one duration for the whole effect, and asks for the target's check without exception."))
            .addRestrictions(Restriction.onTarget(target -> !target.isPsion(), NO_PSION), Restriction.TARGET_NOT_DEAD)
            .effect(Sever::sever)
            .build();

    private Sever() {}

    public static Action<SagaSheet> by(String psion) {
        return POWER.by(psion);
    }

    private static Outcome sever(Use use) {
        Creature<SagaSheet> target = use.target();
        // Judged first, or the lack of a verdict would tell the psion's player how the target rolled.
        use.highestTier();
        Check answer = Check.opposed(Psicraft.formula(target), Tie.ACTOR);
        boolean resisted = Psicraft.roll(target, answer).atLeast(use.roll().total() + 1L);
        target.note(resisted ? RESISTED : MATCHED);
        if (resisted) {
            use.report(Use.TIER, 0);
            return Outcome.FAILURE;
        }
        int tier = use.tier();
        if (tier > 0) {
            long seconds = HOUR * use.psion().roll(Dice.die(6), HOURS);
            target.gain(SagaEffects.SEVERED.lasting(Duration.seconds(seconds)).withAmount(tier));
            if (tier > 1) {
                target.note(tier == 2 ? STUNS : BURNS);
            }
        }
        return Outcome.of(tier > 0);
    }
}
