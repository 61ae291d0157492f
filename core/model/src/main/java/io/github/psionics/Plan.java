package io.github.psionics;

import io.github.psionics.odds.Condition;
import io.github.psionics.odds.Ending;
import io.github.psionics.rule.HostRules;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Steps to play in order, perhaps many times over. A refused step changes nothing, and play goes on.
 *
 * <pre>{@code Plan.of(zap, zapBack).until(HP.of("kira").atMost(0)).until(HP.of("guard").atMost(0))}</pre>
 *
 * @param first steps that are played once, before any pass and any condition
 * @param steps one pass
 * @param repeat the most passes; absent for one pass or, with {@code until}, for no bound
 * @param until conditions that are tested before every step; any one ends play
 * @param choices players' answers, in the order that they will be asked
 */
public record Plan<S extends Sheet<S>>(
        List<Step<S>> first,
        List<Step<S>> steps,
        Option<Integer> repeat,
        List<Condition<? super S>> until,
        List<String> choices) {
    public Plan {
        Limits.require((long) first.size() + steps.size(), Limits.STEPS, "steps");
        Limits.require(repeat.getOrElse(1), Limits.STEPS, "repeats");
        if (repeat.getOrElse(1) < 0) {
            throw new BadInputException("repeat cannot be negative: " + repeat.get());
        }
        first = List.copyOf(first);
        steps = List.copyOf(steps);
        until = List.copyOf(until);
        choices = List.copyOf(choices);
    }

    /** Creates a plan with no steps before its passes. */
    public Plan(List<Step<S>> steps, Option<Integer> repeat, List<Condition<? super S>> until, List<String> choices) {
        this(List.of(), steps, repeat, until, choices);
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
        return new Plan<>(first, steps, Option.some(passes), until, choices);
    }

    /** Returns this plan with one more condition that ends it. Without {@link #repeat(int)} it has no other bound. */
    public Plan<S> until(Condition<? super S> condition) {
        List<Condition<? super S>> more = new ArrayList<>(until);
        more.add(condition);
        return new Plan<>(first, steps, repeat, more, choices);
    }

    /** Returns this plan with these answers to the players' first choices. */
    public Plan<S> withChoices(List<String> answers) {
        return new Plan<>(first, steps, repeat, until, answers);
    }

    /** Returns this plan after some steps that are played once, such as going astral before the hours that it lasts. */
    public Plan<S> after(List<? extends Step<S>> opening) {
        List<Step<S>> all = new ArrayList<>(opening);
        all.addAll(first);
        return new Plan<>(all, steps, repeat, until, choices);
    }

    /** Returns this plan with each step replaced. */
    public Plan<S> mapSteps(UnaryOperator<Step<S>> change) {
        return new Plan<>(
                first.stream().map(change).toList(), steps.stream().map(change).toList(), repeat, until, choices);
    }

    /** Returns the seconds by which one pass moves the clock, if that is fixed and more than 0. */
    public Option<Long> secondsPerPass(Rulebook<S> rules) {
        long seconds = 0;
        for (Step<S> step : steps) {
            if (!(step instanceof Action<S> action)) {
                return Option.none();
            }
            seconds += switch (action.type().id()) {
                case "end-round" -> rules.hostRules().roundSeconds();
                case "wait", "rest" -> action.get(HostRules.SECONDS);
                default -> 0;
            };
        }
        return Option.when(seconds > 0, seconds);
    }

    /** Tells whether only a condition can end play. */
    public boolean isUnbounded() {
        return repeat.isEmpty() && !until.isEmpty() && !steps.isEmpty();
    }

    /** Returns the most steps that can be played. */
    public long mostSteps() {
        return isUnbounded() ? Long.MAX_VALUE : first.size() + (long) steps.size() * repeat.getOrElse(1);
    }

    /** Returns the step that comes after this many have been played. */
    public Step<S> stepAfter(long played) {
        return played < first.size()
                ? first.get((int) played)
                : steps.get((int) ((played - first.size()) % steps.size()));
    }

    /** Tells whether a condition ends play after this many steps. None does until the first steps are over. */
    public boolean stopsAt(Ending<S> ending, long played) {
        for (int index = 0; index < until.size() && played >= first.size(); index++) {
            if (until.get(index).holds(ending)) {
                return true;
            }
        }
        return false;
    }
}
