package io.github.psionics.json.scenario;

import io.github.psionics.LimitException;
import io.github.psionics.Plan;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.json.Scenario;
import io.github.psionics.odds.Budget;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Holds a long play to its budget. Every result is kept with the sheets that it changed, and may list their fields, so
 * each step is charged for the size of those sheets.
 */
public final class PlayMeter<S extends Sheet<S>> {
    private static final int FREE_STEPS = 16;
    private static final int UNITS_PER_SHEET = 10;
    private static final int UNITS_PER_VALUE = 2;

    private final Budget budget;
    private @Nullable Scene<S> last;
    private long steps;
    private long spent;

    PlayMeter(Budget budget) {
        this.budget = budget;
    }

    /** Tells whether a scenario plays so few steps that it needs no meter. */
    public static boolean isFree(Scenario<?> scenario) {
        return scenario.game().paused().isEmpty() && scenario.plan().mostSteps() <= FREE_STEPS;
    }

    Plan<S> metered(Plan<S> plan) {
        return plan.mapSteps(step -> scene -> {
            charge(scene);
            return step.actionIn(scene);
        });
    }

    @SuppressWarnings("ReferenceEquality") // A sheet that is shared with the last scene costs nothing to keep.
    private void charge(Scene<S> scene) {
        Scene<S> before = last;
        last = scene;
        if (++steps <= FREE_STEPS || before == null) {
            return;
        }
        Rulebook<S> rules = scene.rulebook();
        for (String name : scene.names()) {
            S sheet = scene.sheet(name);
            if (!before.has(name) || before.sheet(name) != sheet) {
                spent += UNITS_PER_SHEET
                        + UNITS_PER_VALUE * valuesIn(rules.sheetKind().write(sheet, rules));
            }
        }
        if (spent > budget.work()) {
            throw new LimitException("play is past its work budget after " + (steps - 1)
                    + " steps; play it in parts, or raise the budget");
        }
    }

    private static long valuesIn(@Nullable Object data) {
        Object parts = data instanceof Map<?, ?> members ? members.values() : data;
        long count = 1;
        if (parts instanceof Collection<?> items) {
            for (Object item : items) {
                count += valuesIn(item);
            }
        }
        return count;
    }
}
