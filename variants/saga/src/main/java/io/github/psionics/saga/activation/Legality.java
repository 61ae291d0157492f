package io.github.psionics.saga.activation;

import static io.github.psionics.saga.text.Headings.DESCRIPTIONS;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.field.Param;
import io.github.psionics.rule.Refusal;
import io.github.psionics.saga.Aim;
import io.github.psionics.saga.SagaPower;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Use;
import io.github.psionics.saga.mechanic.Restriction;
import io.github.psionics.saga.psion.SystemStrain;
import io.github.psionics.text.Clause;
import io.vavr.control.Option;

/** Whether a power may be used as it is aimed: its range, its own restrictions, and its System Strain. */
final class Legality {
    private static final Clause TOO_FAR =
            DESCRIPTIONS.text("aim.range", "{0} can reach {1} feet with this power, not {2}.");
    private static final Clause OUT_OF_REACH = DESCRIPTIONS.reading(
            "aim.range",
            TOO_FAR.english(),
            "The text says touch, and 5 feet is the nearest space on the host game's grid.");
    private static final Clause UNSEEN = DESCRIPTIONS.text("aim.sight", "{0} needs a line of sight for this power.");

    private Legality() {}

    static Option<Refusal> refusal(Use use) {
        SagaPower power = use.power();
        Aim aim = power.aim();
        Action<SagaSheet> action = use.action();
        if (action.has(Aim.DISTANCE) && action.get(Aim.DISTANCE) > aim.feet()) {
            Clause clause = aim.equals(Aim.TOUCH) ? OUT_OF_REACH : TOO_FAR;
            return Option.some(use.psion().refuse(clause, aim.feet(), action.get(Aim.DISTANCE)));
        }
        if (aim.needsSight() && !action.get(Aim.LINE_OF_SIGHT)) {
            return Option.some(use.psion().refuse(UNSEEN));
        }
        if (aim.targets() == Aim.Targets.ONE_OR_OBJECT
                && action.has(Param.TARGET) == action.has(Aim.SIZE)
                && action.type().params().contains(Aim.SIZE)) {
            throw new BadInputException("give either a target or, for an object, its size").at(Aim.SIZE.id());
        }
        for (int index = 0; index < power.restrictions().size(); index++) {
            Restriction restriction = power.restrictions().get(index);
            if (restriction.forbids().test(use)) {
                return Option.some(restriction.refusal().apply(use));
            }
        }
        return power.strain() == 0 ? Option.none() : SystemStrain.refusal(use.target(), power.strain());
    }
}
