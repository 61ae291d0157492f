package io.github.psionics.odds;

import io.github.psionics.BadInputException;
import io.github.psionics.Plan;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.ValueStyle;
import io.github.psionics.engine.sampling.Estimator;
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
@Value.Immutable(builder = false)
public abstract sealed class Estimation<S extends Sheet<S>> permits ImmutableEstimation {
    Estimation() {}

    /** Returns the question of how a plan turns out in a scene. */
    public static <S extends Sheet<S>> Estimation<S> of(Scene<S> scene, Plan<S> plan) {
        Simulation<S> sampling =
                Simulation.of(scene, plan, Simulation.MOST_TRIALS, 0).withBudget(Budget.STANDARD);
        return ImmutableEstimation.of(sampling, 0.001, 300_000);
    }

    /** Returns the simulation of which as many trials are played as are needed, and as its budget allows. */
    @Value.Parameter
    public abstract Simulation<S> sampling();

    /** Returns how far a sampled chance may be from its estimate; 0.001 unless it is set. */
    @Value.Parameter
    public abstract double within();

    /** Returns the units of work that exact odds get before sampling takes over; 0 to sample at once. */
    @Value.Parameter
    public abstract long exactWork();

    @Value.Check
    void check() {
        if (!(within() > 0 && within() < 1)) {
            throw new BadInputException("must be above 0 and below 1, such as 0.01 for one point in a hundred")
                    .at("within");
        }
    }

    /** Returns this question with another bound on how far a sampled chance may be from its estimate. */
    public final Estimation<S> within(double reach) {
        return ImmutableEstimation.of(sampling(), reach, exactWork());
    }

    public abstract Estimation<S> withSampling(Simulation<S> sampling);

    public final Estimation<S> withSeed(long seed) {
        return withSampling(sampling().withSeed(seed));
    }

    public final Estimation<S> withThreads(int number) {
        return withSampling(sampling().withThreads(number));
    }

    public final Estimation<S> withPolicy(Policy<S> answers) {
        return withSampling(sampling().withPolicy(answers));
    }

    public final Estimation<S> withBudget(Budget allowed) {
        return withSampling(sampling().withBudget(allowed));
    }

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
