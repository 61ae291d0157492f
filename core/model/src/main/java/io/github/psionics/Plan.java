package io.github.psionics;

import io.github.psionics.odds.Condition;
import io.github.psionics.odds.Ending;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;

/**
 * Steps to play in order, perhaps many times over. A refused step changes nothing, and play goes on.
 *
 * <pre>{@code Plan.of(zap, zapBack).until(HP.of("kira").atMost(0)).until(HP.of("guard").atMost(0))}</pre>
 *
 * @param <S> the system's sheet
 * @param steps one pass
 * @param repeat the most passes; absent for one pass or, with {@code until}, for no bound
 * @param until conditions that are tested before every step; any one ends play
 * @param choices players' answers, in the order that they will be asked
 */
public record Plan<S extends Sheet<S>>(
        List<Step<S>> steps, Option<Integer> repeat, List<Condition<? super S>> until, List<String> choices) {
    /** Copies the lists and checks the limits. */
    public Plan {
        Limits.require(steps.size(), Limits.STEPS, "steps");
        Limits.require(repeat.getOrElse(1), Limits.STEPS, "repeats");
        if (repeat.getOrElse(1) < 0) {
            throw new BadInputException("repeat cannot be negative: " + repeat.get());
        }
        steps = List.copyOf(steps);
        until = List.copyOf(until);
        choices = List.copyOf(choices);
    }

    /** Returns the plan that plays these steps once. */
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only copied.
    public static <S extends Sheet<S>> Plan<S> of(Step<S>... steps) {
        return of(List.of(steps));
    }

    /** Returns the plan that plays these steps once. */
    public static <S extends Sheet<S>> Plan<S> of(List<? extends Step<S>> steps) {
        return new Plan<>(List.copyOf(steps), Option.none(), List.of(), List.of());
    }

    /** Returns this plan, gone through at most this many times. */
    public Plan<S> repeat(int passes) {
        return new Plan<>(steps, Option.some(passes), until, choices);
    }

    /** Returns this plan with one more condition that ends it. Without {@link #repeat(int)} it has no other bound. */
    public Plan<S> until(Condition<? super S> condition) {
        List<Condition<? super S>> more = new ArrayList<>(until);
        more.add(condition);
        return new Plan<>(steps, repeat, more, choices);
    }

    /** Returns this plan with these answers to the players' first choices. */
    public Plan<S> withChoices(List<String> answers) {
        return new Plan<>(steps, repeat, until, answers);
    }

    /** Tells whether only a condition can end play. */
    public boolean isUnbounded() {
        return repeat.isEmpty() && !until.isEmpty() && !steps.isEmpty();
    }

    /** Returns the most steps that can be played. */
    public long mostSteps() {
        return isUnbounded() ? Long.MAX_VALUE : (long) steps.size() * repeat.getOrElse(1);
    }

    /** Returns the step that comes after this many have been played. */
    public Step<S> stepAfter(long played) {
        return steps.get((int) (played % steps.size()));
    }

    /** Tells whether one of the conditions holds. */
    public boolean stopsAt(Ending<S> ending) {
        for (int index = 0; index < until.size(); index++) {
            if (until.get(index).holds(ending)) {
                return true;
            }
        }
        return false;
    }
}
