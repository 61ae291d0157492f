package io.github.psionics.odds;

import io.github.psionics.BadInputException;
import io.github.psionics.Plan;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.ValueStyle;
import io.github.psionics.engine.sampling.Estimator;
import io.github.psionics.engine.sampling.TrialThreads;
import io.github.psionics.play.Policy;
import java.util.List;
import org.immutables.value.Value;

/**
 * A question that is never too large. It gets exact odds if they come quickly, and is otherwise sampled until each
 * chance is close enough at 95%, or the budget is spent. A seed gives the same answer on any number of threads.
 *
 * <pre>{@code scene.estimate(fight.plan()).within(0.01).of(Fight.WINNER).chanceOf("party")}</pre>
 */
@ValueStyle
@Value.Immutable
public abstract sealed class Estimation<S extends Sheet<S>> permits ImmutableEstimation {
    Estimation() {}

    /** Returns the question of how a plan turns out in a scene. */
    public static <S extends Sheet<S>> Estimation<S> of(Scene<S> scene, Plan<S> plan) {
        return of(scene, plan, TrialThreads.perCore());
    }

    /** Returns the same question, to be sampled on this many threads. */
    public static <S extends Sheet<S>> Estimation<S> of(Scene<S> scene, Plan<S> plan, int threads) {
        return ImmutableEstimation.<S>builder()
                .scene(scene)
                .plan(plan)
                .threads(threads)
                .build();
    }

    /** Returns where play starts. */
    public abstract Scene<S> scene();

    /** Returns what is played. */
    public abstract Plan<S> plan();

    /** Returns how many threads share the trials. */
    public abstract int threads();

    /** Returns how far a sampled chance may be from its estimate. */
    @Value.Default
    public double within() {
        return 0.001;
    }

    /** Returns what fixes the dice. */
    @Value.Default
    public long seed() {
        return 0;
    }

    /** Returns what answers the players' choices. */
    @Value.Default
    public Policy<S> policy() {
        return Policy.defaults();
    }

    /** Returns the work allowed for sampling, at four steps a unit. */
    @Value.Default
    public Budget budget() {
        return Budget.STANDARD;
    }

    /** Returns the units of work that exact odds get before sampling takes over; 0 to sample at once. */
    @Value.Default
    public long exactWork() {
        return 300_000;
    }

    @Value.Check
    void check() {
        if (!(within() > 0 && within() < 1)) {
            throw new BadInputException("must be above 0 and below 1, such as 0.01 for one point in a hundred")
                    .at("within");
        }
    }

    /** Returns this question with another bound on how far a sampled chance may be from its estimate. */
    public final Estimation<S> within(double reach) {
        return ImmutableEstimation.<S>builder().from(this).within(reach).build();
    }

    public abstract Estimation<S> withPlan(Plan<S> played);

    public abstract Estimation<S> withThreads(int number);

    public abstract Estimation<S> withSeed(long seed);

    public abstract Estimation<S> withPolicy(Policy<S> answers);

    public abstract Estimation<S> withBudget(Budget allowed);

    public abstract Estimation<S> withExactWork(long units);

    /** Returns the chances of one measure's values. */
    public final <T> Chances<T> of(Measure<? super S, T> measure) {
        return ofEach(List.<Measure<? super S, ?>>of(measure)).of(measure);
    }

    /** Returns the chances of each measure's values, sharing the work. */
    public final Estimates ofEach(List<? extends Measure<? super S, ?>> measures) {
        return Estimator.answer(this, measures);
    }
}
