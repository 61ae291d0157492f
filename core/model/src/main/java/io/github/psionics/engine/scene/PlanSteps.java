package io.github.psionics.engine.scene;

import io.github.psionics.Plan;
import io.github.psionics.Sheet;
import io.github.psionics.Step;
import io.github.psionics.odds.Condition;
import io.github.psionics.odds.Ending;
import java.util.List;

/** The order in which a plan's steps come, and where it stops. Play, simulation and exact odds all follow it. */
public final class PlanSteps {
    private PlanSteps() {}

    /** Returns the step that comes after this many have been played. */
    public static <S extends Sheet<S>> Step<S> stepAfter(Plan<S> plan, long played) {
        int first = plan.first().size();
        return played < first
                ? plan.first().get((int) played)
                : plan.steps().get((int) ((played - first) % plan.steps().size()));
    }

    /** Tells whether a condition ends play after this many steps. None does until the first steps are over. */
    public static <S extends Sheet<S>> boolean stopsAt(Plan<S> plan, Ending<S> ending, long played) {
        List<Condition<? super S>> until = plan.until();
        for (int index = 0; index < until.size() && played >= plan.first().size(); index++) {
            if (until.get(index).holds(ending)) {
                return true;
            }
        }
        return false;
    }
}
