package io.github.psionics.saga.action;

import static io.github.psionics.saga.text.Headings.CRUSH;
import static io.github.psionics.saga.text.Headings.RAGE;

import io.github.psionics.Action;
import io.github.psionics.Rulebook;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Candidate;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Timing;
import io.github.psionics.saga.Aim;
import io.github.psionics.saga.SagaEffects;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaRulings;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Use;
import io.github.psionics.saga.power.MoveObject;
import io.github.psionics.saga.psion.Concentration;
import io.github.psionics.saga.psion.PowerCosts;
import io.github.psionics.saga.psion.Readiness;
import io.github.psionics.text.Clause;
import java.util.List;

/** Keeps a power going on the same target for another round. */
public final class Maintain {
    public static final Param<String> POWER = Param.of("power", "The power to keep up.", Kind.power());

    private static final Clause RAGING = RAGE.text("maintain.raging", "{0} is raging, and cannot concentrate.");
    /** What the first use of a power settles for as long as it is kept up. */
    private static final List<Param<?>> SETTLED =
            List.of(Param.TARGET, Aim.SIZE, SagaPower.BURN, MoveObject.RESISTS, MoveObject.WILLING);

    public static final ActionType<SagaSheet> ACTION = ActionType.<SagaSheet>builder(
                    "maintain",
                    CRUSH,
                    "Keeps Crush or Move Object on the same target for another round. Crush needs a new check, and Move Object does not.")
            .cost("a standard action; adjacent foes may attack")
            .rows(Maintain::rows)
            .addRequired(POWER)
            .addOptional(SagaPower.MAX_TIER, Aim.DISTANCE, Aim.LINE_OF_SIGHT)
            .optionalForPower(Maintain::paramsOf)
            .addResults(Quantity.DAMAGE, Use.TIER)
            .addRulings(SagaRulings.MOVE_OBJECT_DAMAGE)
            .addAllRulings(PowerCosts.RULINGS)
            .addReadings(CRUSH.reading(
                    "reading.maintain",
                    "Maintaining spends no use and sets off no rider of Sever. A failed check ends it, and so do a new use of that power, a turn or more than a round without it, a stun, Rage, going down and the combat's end.",
                    "It is concentration from one round to the next on a power that was already used."))
            .addGuards((psion, action) -> Readiness.forPsicraft(psion, Timing.STANDARD))
            .refusing(RAGING, (psion, action) -> psion.effects().has(SagaEffects.RAGING))
            .rule(Concentration.UPKEEP.maintain(POWER))
            .build();

    private Maintain() {}

    /** Returns the upkeep of a power that the psion is concentrating on. */
    public static Action<SagaSheet> by(String psion, SagaPower power) {
        return ACTION.by(psion).with(POWER, power.id());
    }

    private static List<Param<?>> paramsOf(Power<SagaSheet> power) {
        return power.uses().stream()
                .flatMap(use -> use.params().stream())
                .filter(param -> power.upkeep().isDefined() && !SETTLED.contains(param))
                .toList();
    }

    /** Each row has the purpose of the power that it keeps up. */
    private static List<Candidate<SagaSheet>> rows(
            Candidate<SagaSheet> plain, SagaSheet sheet, Rulebook<SagaSheet> rules) {
        return Concentration.UPKEEP.<SagaSheet>rows(POWER).of(plain, sheet, rules).stream()
                .map(row -> rules.power(row.action().get(POWER)).uses().stream()
                        .findFirst()
                        .map(use -> row.withUsage(use.usage()))
                        .orElse(row))
                .toList();
    }
}
