package io.github.psionics.saga.power;

import static io.github.psionics.saga.text.Headings.SLAM;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.check.Tie;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.Duration;
import io.github.psionics.effect.Effect;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.Each;
import io.github.psionics.rule.Verdict;
import io.github.psionics.saga.Aim;
import io.github.psionics.saga.Attribute;
import io.github.psionics.saga.SagaEffects;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaRulings;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Use;
import io.github.psionics.saga.mechanic.Health;
import io.github.psionics.text.Clause;

/** Batters everyone in a cone. */
public final class Slam {
    private static final Effect KNOCKED_DOWN = SagaEffects.PRONE.lasting(Duration.untilCombatEnds());
    private static final Clause KNOCKED = SLAM.text("slam.felled", "{0} takes all the damage, and is knocked prone.")
            .open();
    private static final Clause BRACE = SLAM.text("slam.brace", "bracing against Slam");
    private static final Clause BRACED = SLAM.text(
                    "slam.braced", "{0} takes half the damage, and is not knocked prone.")
            .open();
    private static final Clause DAMAGE = SLAM.text("slam.damage", "the damage of Slam");

    public static final SagaPower POWER = SagaPower.builder(
                    "slam",
                    SLAM,
                    "One check is compared with the 2d6 + Con of each creature in a 30-foot cone. Those that it matches take 2d6 concussive damage and fall prone; the rest take half.")
            .aim(new Aim(Aim.Targets.MANY, 30, true))
            .addResults(Quantity.DAMAGE)
            .addRulings(SagaRulings.HALF_ROUNDING)
            .addReadings(SLAM.reading(
                    "reading.slam",
                    "Allies in the cone are struck too, and one damage roll serves for all of them. A reflected Slam has a roll of its own.",
                    "The text names every target in the area, and one blow."))
            .effect(Slam::slam)
            .build();

    private Slam() {}

    public static Action<SagaSheet> by(String psion) {
        return POWER.by(psion);
    }

    private static Verdict slam(Use use) {
        Each<SagaSheet, Boolean> felled =
                use.table().each(use.targets(), target -> use.holdsAgainst(target, Attribute.CON, Tie.ACTOR, BRACE));
        int full = use.psion().roll(Dice.of(2, 6), DAMAGE);
        int half = Health.halving(use.table()).applyAsInt(full);
        felled.forEach((target, falls) -> {
            target.note(falls ? KNOCKED : BRACED);
            Health.hurt(target, falls ? full : half);
            if (falls) {
                target.reinforce(KNOCKED_DOWN);
            }
        });
        use.report(Quantity.DAMAGE, felled.sum(falls -> falls ? full : half));
        return felled.count(falls -> falls).ifPositive(Outcome.SUCCESS, Outcome.PARTIAL);
    }
}
