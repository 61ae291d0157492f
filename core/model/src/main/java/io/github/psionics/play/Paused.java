package io.github.psionics.play;

import io.github.psionics.BadInputException;
import io.github.psionics.Plan;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.Step;
import io.github.psionics.engine.scene.PlanSteps;
import java.util.ArrayList;
import java.util.List;

/**
 * Play that was cut short, as data. With the scene that it paused in, it is all that {@link Scene#resume} needs.
 *
 * @param plan the plan, with the choices that it has yet to use
 * @param played how many steps were finished
 * @param tape what the unfinished step has been given so far
 */
public record Paused<S extends Sheet<S>>(Plan<S> plan, long played, Tape tape) {
    public Paused {
        if (played < 0 || played >= plan.mostSteps()) {
            throw new BadInputException("paused play has no step after " + played + " of them");
        }
    }

    /** Returns this with further answers after those that the plan has left. */
    public Paused<S> withChoices(List<String> more) {
        List<String> all = new ArrayList<>(plan.choices());
        all.addAll(more);
        return new Paused<>(plan.withChoices(all), played, tape);
    }

    /** Returns the step that is unfinished. */
    public Step<S> step() {
        return PlanSteps.stepAfter(plan, played);
    }
}
