package io.github.psionics.odds;

import io.github.psionics.LimitException;
import io.github.psionics.Plan;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.engine.exact.Solver;
import io.github.psionics.play.Policy;
import io.vavr.control.Option;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import org.apache.commons.numbers.fraction.BigFraction;

/**
 * A question of exact odds, waiting to be told what to measure. Each answer is worked out afresh by running the rules
 * along every branch. It throws {@link LimitException} when past its {@link Budget}, and
 * {@link CancellationException} if the thread is interrupted.
 *
 * <pre>{@code
 * scene.odds(zap).of(Quantity.DAMAGE).atLeast(10);
 * scene.odds(Plan.of(burn).until(STATUS.of("kira").isNot(OK))).of(STATUS.of("kira")).chanceOf(DEAD);
 * }</pre>
 */
public final class Odds<S extends Sheet<S>> {
    private final Scene<S> scene;
    private final Plan<S> plan;
    private final Policy<S> policy;
    private final Budget budget;

    private Odds(Scene<S> scene, Plan<S> plan, Policy<S> policy, Budget budget) {
        this.scene = Objects.requireNonNull(scene, "scene");
        this.plan = Objects.requireNonNull(plan, "plan");
        this.policy = Objects.requireNonNull(policy, "policy");
        this.budget = Objects.requireNonNull(budget, "budget");
    }

    /** Returns the question of how a plan turns out in a scene. */
    public static <S extends Sheet<S>> Odds<S> of(Scene<S> scene, Plan<S> plan) {
        return new Odds<>(scene, plan, Policy.defaults(), Budget.STANDARD);
    }

    /** Returns this question with a policy answering the players' choices. */
    public Odds<S> withPolicy(Policy<S> answers) {
        return new Odds<>(scene, plan, answers, budget);
    }

    public Odds<S> withBudget(Budget allowed) {
        return new Odds<>(scene, plan, policy, allowed);
    }

    /** Returns the distribution of a measure at the end of play. */
    public <T> Distribution<T> of(Measure<? super S, T> measure) {
        return Solver.distribution(scene, plan, policy, budget, measure);
    }

    /** Returns the distribution of a number at the end of play. */
    public <N extends Number> NumericDistribution of(NumericMeasure<? super S, N> measure) {
        return Solver.distribution(scene, plan, policy, budget, measure).numeric(Number::longValue);
    }

    /** Returns the chance that play ends with a condition holding. */
    public BigFraction chance(Condition<? super S> condition) {
        Measure<S, Boolean> holds = condition::holds;
        return of(holds).chanceOf(true);
    }

    /** Returns the distribution of each of several measures, sharing the work, and how long play lasts. */
    public Forecast forecast(List<? extends Measure<? super S, ?>> measures) {
        return Solver.forecast(scene, plan, policy, budget, measures);
    }

    /** Returns the mean number of passes begun; absent if play may never end. */
    public Option<BigFraction> meanRepeats() {
        return forecast(List.of()).meanRepeats();
    }

    /** Returns the chance that play never ends. */
    public BigFraction endlessChance() {
        return forecast(List.of()).endlessChance();
    }
}
