package io.github.psionics.saga.power;

import static io.github.psionics.saga.text.Headings.STUN;

import io.github.psionics.Action;
import io.github.psionics.Limits;
import io.github.psionics.Outcome;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.Creature;
import io.github.psionics.saga.Aim;
import io.github.psionics.saga.Attribute;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Use;
import io.github.psionics.saga.mechanic.Health;
import io.github.psionics.saga.mechanic.Restriction;
import io.github.psionics.text.Clause;

/** Overloads one creature's senses. */
public final class Stun {
    public static final Quantity ROUNDS = new Quantity("rounds", "The rounds for which the target is stunned.");

    private static final int MARGIN_PER_ROUND = 3;
    private static final Clause RESISTS = STUN.text("stun.resists", "resisting Stun");
    private static final Clause HOLDS =
            STUN.text("stun.holds", "The check is lower than the roll of {0}, so nothing happens.");
    private static final Clause STUNS = STUN.text(
                    "stun.rounds",
                    "The check is {1} above the roll of {0}. One round, and one more for each full 3 of that, make {2}.")
            .gmOnly();

    public static final SagaPower POWER = SagaPower.builder(
                    "stun",
                    STUN,
                    "Matching the 2d6 + Wis of a creature within 30 feet stuns it for a round, and for one more for each full 3 of margin.")
            .aim(Aim.inSight(30))
            .addResults(ROUNDS)
            .addRestrictions(Restriction.TARGET_NOT_DEAD)
            .effect(Stun::stun)
            .build();

    private Stun() {}

    public static Action<SagaSheet> by(String psion) {
        return POWER.by(psion);
    }

    private static Outcome stun(Use use) {
        Creature<SagaSheet> target = use.target();
        int margin = use.roll().marginOver(target.name(), target.sheet().opposing(Attribute.WIS), RESISTS);
        if (margin < 0) {
            target.note(HOLDS);
            return Outcome.FAILURE;
        }
        int rounds = Limits.saturate(1 + margin / MARGIN_PER_ROUND);
        target.note(STUNS, margin, rounds);
        Health.stun(target, rounds);
        use.report(ROUNDS, rounds);
        return Outcome.SUCCESS;
    }
}
