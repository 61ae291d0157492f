package io.github.psionics.saga;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.effect.Effect;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import java.util.function.Predicate;

/** Lets go of what a psion is keeping up. */
public final class Release {
    private static final Citation CITED = Saga.SOURCE.heading("Metamorph");
    private static final Clause NOTHING = CITED.text("release.nothing", "{0} is keeping nothing up.");

    static final ActionType<SagaSheet> ACTION = ActionType.<SagaSheet>builder(
                    "release", CITED, "Ends the psion's concentration, and any Metamorph before its hour is up.")
            .rule(Release::resolve)
            .build();

    private Release() {}

    /** Returns the end of the psion's concentration and Metamorph. */
    public static Action<SagaSheet> by(String psion) {
        return ACTION.by(psion);
    }

    private static Verdict resolve(Table<SagaSheet> table, Action<SagaSheet> action) {
        Creature<SagaSheet> psion = table.actor();
        Predicate<Effect> keptUp = effect -> effect.is(SagaEffects.CONCENTRATING) || effect.is(SagaEffects.TRANSFORMED);
        if (psion.effects().count(keptUp) == 0) {
            return psion.refuse(NOTHING);
        }
        psion.lose(keptUp);
        return Outcome.SUCCESS;
    }
}
