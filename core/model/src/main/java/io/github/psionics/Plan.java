package io.github.psionics;

import io.github.psionics.odds.Condition;
import io.github.psionics.rule.HostRules;
import io.vavr.control.Option;
import java.util.List;
import java.util.function.UnaryOperator;
import org.immutables.value.Value;

/**
 * Steps to play in order, perhaps many times over. A refused step changes nothing, and play goes on.
 *
 * <pre>{@code Plan.of(zap, zapBack).until(HP.of("kira").atMost(0)).until(HP.of("guard").atMost(0))}</pre>
 */
@ValueStyle.ForRules
@Value.Immutable
public abstract sealed class Plan<S extends Sheet<S>> permits ImmutablePlan {
    Plan() {}

    /** Returns the plan that plays these steps once. */
    @SafeVarargs
    @SuppressWarnings("varargs") // The array is only copied.
    public static <S extends Sheet<S>> Plan<S> of(Step<S>... steps) {
        return of(List.of(steps));
    }

    /** Returns the plan that plays these steps once. */
    public static <S extends Sheet<S>> Plan<S> of(List<? extends Step<S>> steps) {
        return ImmutablePlan.<S>builder().steps(steps).build();
    }

    /** Returns the steps that are played once, before any pass and any condition. */
    public abstract List<Step<S>> first();

    /** Returns the steps of one pass. */
    public abstract List<Step<S>> steps();

    /** Returns the most passes; absent for one pass or, with a condition, for no bound. */
    @Value.Default
    public Option<Integer> repeat() {
        return Option.none();
    }

    /** Returns this plan, gone through at most this many times. */
    public final Plan<S> repeat(int passes) {
        return toBuilder().repeat(Option.some(passes)).build();
    }

    /** Returns the conditions that are tested before every step of a pass. Any one ends play. */
    public abstract List<Condition<? super S>> until();

    /** Returns this plan with one more condition that ends it. Without {@link #repeat(int)} it has no other bound. */
    public final Plan<S> until(Condition<? super S> condition) {
        return until(List.of(condition));
    }

    /** Returns this plan with more conditions, any one of which ends it. */
    public final Plan<S> until(List<? extends Condition<? super S>> conditions) {
        return toBuilder().addAllUntil(conditions).build();
    }

    /** Returns the players' answers, in the order that they will be asked for. */
    public abstract List<String> choices();

    /** Returns this plan with these answers to the players' first choices. */
    public abstract Plan<S> withChoices(Iterable<String> answers);

    /** Returns this plan after some steps that are played once, such as going astral before the hours that it lasts. */
    public final Plan<S> after(List<? extends Step<S>> opening) {
        return toBuilder().first(opening).addAllFirst(first()).build();
    }

    public final Plan<S> mapSteps(UnaryOperator<Step<S>> change) {
        return toBuilder()
                .first(first().stream().map(change).toList())
                .steps(steps().stream().map(change).toList())
                .build();
    }

    /** Returns the seconds by which one pass moves the clock, if that is fixed and more than 0. */
    public final Option<Long> secondsPerPass(Rulebook<S> rules) {
        long seconds = 0;
        for (Step<S> step : steps()) {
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
    public final boolean isUnbounded() {
        return repeat().isEmpty() && !until().isEmpty() && !steps().isEmpty();
    }

    /** Returns the most steps that can be played. */
    public final long mostSteps() {
        return isUnbounded() ? Long.MAX_VALUE : first().size() + (long) steps().size() * repeat().getOrElse(1);
    }

    @Value.Check
    void checkLimits() {
        Limits.require((long) first().size() + steps().size(), Limits.STEPS, "steps");
        Limits.require(repeat().getOrElse(1), Limits.STEPS, "repeats");
        if (repeat().getOrElse(1) < 0) {
            throw new BadInputException("repeat cannot be negative: " + repeat().get());
        }
    }

    private ImmutablePlan.Builder<S> toBuilder() {
        return ImmutablePlan.<S>builder().from(this);
    }
}
