package io.github.psionics.saga;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.effect.Effect;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Verdict;
import io.github.psionics.saga.power.Metamorph;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.vavr.control.Option;
import java.util.function.Predicate;

/** Lets go of what a psion is keeping up. */
public final class Release {
    private static final Citation CITED = Saga.SOURCE.heading("Metamorph");
    /** The one power to let go of. */
    public static final Param<String> POWER =
            Param.of("power", "The one power to let go of; without it, all of them.", Kind.power());

    private static final Clause NOTHING = CITED.reading(
            "release.nothing",
            "{0} is keeping up no such power.",
            "Metamorph lasts for up to an hour and maintaining is a choice, so a psion can end either; there must be one to end.");

    static final ActionType<SagaSheet> ACTION = ActionType.<SagaSheet>builder(
                    "release",
                    CITED,
                    "Ends the psion's concentration on a power, or a Metamorph before its hour is up.")
            .timing(Timing.FREE)
            .secret(true)
            .addOptional(POWER)
            .rule(Release::resolve)
            .build();

    private Release() {}

    /** Returns the end of the psion's concentration and Metamorph. */
    public static Action<SagaSheet> by(String psion) {
        return ACTION.by(psion);
    }

    private static Verdict resolve(Table<SagaSheet> table, Action<SagaSheet> action) {
        Creature<SagaSheet> psion = table.actor();
        Option<String> power = action.find(POWER);
        Predicate<Effect> released = effect -> effect.is(SagaEffects.TRANSFORMED)
                ? power.forAll(Metamorph.POWER.id()::equals)
                : Maintain.isUpkeep(effect) && power.forAll(effect.subject()::equals);
        Option<Refusal> unable = Readiness.toAct(psion, Timing.FREE);
        if (unable.isDefined() || psion.effects().count(released) == 0) {
            return unable.getOrElse(() -> psion.refuse(NOTHING));
        }
        psion.lose(released);
        return Outcome.SUCCESS;
    }
}
