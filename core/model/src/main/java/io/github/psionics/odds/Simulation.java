package io.github.psionics.odds;

import io.github.psionics.BadInputException;
import io.github.psionics.LimitException;
import io.github.psionics.Limits;
import io.github.psionics.Plan;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.engine.sampling.Sampler;
import io.github.psionics.engine.sampling.TrialThreads;
import io.github.psionics.play.Policy;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;

/**
 * An estimate from many seeded plays, for questions too large for exact odds. It uses every core and constant memory,
 * and a seed gives the same counts on any number of threads. It throws {@link CancellationException} if the calling
 * thread is interrupted, and {@link LimitException} if one trial passes {@link Limits#SIMULATED_STEPS}.
 *
 * @param <S> the system's sheet
 * @param scene where each trial starts
 * @param plan what each trial plays
 * @param trials how many plays
 * @param seed what fixes the dice
 * @param threads how many threads share the trials
 * @param policy what answers the players' choices
 * @param budget the work allowed; its listener is told now and then, on the calling thread, what share of the trials is done
 */
public record Simulation<S extends Sheet<S>>(
        Scene<S> scene, Plan<S> plan, long trials, long seed, int threads, Policy<S> policy, Budget budget) {
    /** The most trials in one simulation. */
    public static final long MOST_TRIALS = 10_000_000_000L;

    private static final int MOST_THREADS = 1_024;

    /** Checks the numbers. */
    public Simulation {
        if (trials < 1 || threads < 1) {
            throw new BadInputException("trials and threads must be 1 or more, not " + trials + " and " + threads);
        }
        Limits.require(trials, MOST_TRIALS, "trials");
        Limits.require(threads, MOST_THREADS, "threads");
    }

    /** Returns the simulation that takes every default choice, uses every core, and plays all its trials however long that takes. */
    public static <S extends Sheet<S>> Simulation<S> of(Scene<S> scene, Plan<S> plan, long trials, long seed) {
        int cores = Math.min(MOST_THREADS, TrialThreads.perCore());
        return new Simulation<>(scene, plan, trials, seed, cores, Policy.defaults(), Budget.of(Long.MAX_VALUE));
    }

    /** Returns this simulation on a number of threads. */
    public Simulation<S> withThreads(int number) {
        return new Simulation<>(scene, plan, trials, seed, number, policy, budget);
    }

    /** Returns this simulation with a policy answering the players' choices. */
    public Simulation<S> withPolicy(Policy<S> answers) {
        return new Simulation<>(scene, plan, trials, seed, threads, answers, budget);
    }

    /** Returns this simulation with a listener for progress. */
    public Simulation<S> withProgress(DoubleConsumer listener) {
        return withBudget(budget.withProgress(listener));
    }

    /** Returns this simulation with a bound on its work, past which it throws {@link LimitException}. A unit buys four steps. */
    public Simulation<S> withBudget(Budget allowed) {
        return new Simulation<>(scene, plan, trials, seed, threads, policy, allowed);
    }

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
