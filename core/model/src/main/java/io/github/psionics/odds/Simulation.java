package io.github.psionics.odds;

import io.github.psionics.BadInputException;
import io.github.psionics.LimitException;
import io.github.psionics.Limits;
import io.github.psionics.Plan;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.ValueStyle;
import io.github.psionics.engine.sampling.Sampler;
import io.github.psionics.engine.sampling.TrialThreads;
import io.github.psionics.play.Policy;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;
import org.immutables.value.Value;

/**
 * An estimate from many seeded plays, for questions too large for exact odds. It uses every core and constant memory,
 * and a seed gives the same counts on any number of threads. It throws {@link CancellationException} if the calling
 * thread is interrupted, and {@link LimitException} if one trial passes {@link Limits#SIMULATED_STEPS}.
 */
@ValueStyle
@Value.Immutable
public abstract sealed class Simulation<S extends Sheet<S>> permits ImmutableSimulation {
    /** The most trials in one simulation. */
    public static final long MOST_TRIALS = 10_000_000_000L;

    private static final int MOST_THREADS = 1_024;

    Simulation() {}

    /** Returns the simulation that takes every default choice, uses every core, and plays all its trials however long that takes. */
    public static <S extends Sheet<S>> Simulation<S> of(Scene<S> scene, Plan<S> plan, long trials, long seed) {
        return ImmutableSimulation.<S>builder()
                .scene(scene)
                .plan(plan)
                .trials(trials)
                .seed(seed)
                .threads(Math.min(MOST_THREADS, TrialThreads.perCore()))
                .policy(Policy.defaults())
                .budget(Budget.of(Long.MAX_VALUE))
                .build();
    }

    public abstract Scene<S> scene();

    public abstract Plan<S> plan();

    public abstract long trials();

    public abstract long seed();

    public abstract int threads();

    public abstract Policy<S> policy();

    /** Returns the work allowed. Its listener is told, on the calling thread, what share of the trials is done. */
    public abstract Budget budget();

    @Value.Check
    void checkNumbers() {
        if (trials() < 1 || threads() < 1) {
            throw new BadInputException("trials and threads must be 1 or more, not " + trials() + " and " + threads());
        }
        Limits.require(trials(), MOST_TRIALS, "trials");
        Limits.require(threads(), MOST_THREADS, "threads");
    }

    public abstract Simulation<S> withPlan(Plan<S> played);

    public abstract Simulation<S> withSeed(long seed);

    public abstract Simulation<S> withThreads(int number);

    /** Returns this simulation with a policy answering the players' choices. */
    public abstract Simulation<S> withPolicy(Policy<S> answers);

    /** Returns this simulation with a listener for progress. */
    public Simulation<S> withProgress(DoubleConsumer listener) {
        return withBudget(budget().withProgress(listener));
    }

    /** Returns this simulation with a bound on its work, past which it throws {@link LimitException}. A unit buys four steps. */
    public abstract Simulation<S> withBudget(Budget allowed);

    /** Runs the trials, and counts the values of a measure. */
    @SuppressWarnings("unchecked") // The one sample holds this measure's values.
    public <T> Sample<T> of(Measure<? super S, T> measure) {
        return (Sample<T>) ofEach(List.<Measure<? super S, ?>>of(measure)).get(0);
    }

    /** Runs the trials once, and counts the values of each measure. */
    public List<Sample<Object>> ofEach(List<? extends Measure<? super S, ?>> measures) {
        return Sampler.run(this, measures);
    }
}
