package io.github.psionics.engine.sampling;

import io.github.psionics.LimitException;
import io.github.psionics.Limits;
import io.github.psionics.Sheet;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.engine.scene.SceneState;
import io.github.psionics.engine.table.Trial;
import io.github.psionics.odds.Ending;
import io.github.psionics.odds.Measure;
import io.github.psionics.odds.Sample;
import io.github.psionics.odds.Simulation;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Plays trials and counts the values of measures. Each trial has dice of its own, from the seed and its number, so it
 * does not matter which thread plays it.
 */
public final class Sampler<S extends Sheet<S>> {
    /** A sampled step keeps no memory, so a unit of a budget buys several. */
    static final int STEPS_PER_UNIT = 4;

    private static final int MOST_TRIALS_PER_CLAIM = 256;

    private final Simulation<S> simulation;
    private final List<? extends Measure<? super S, ?>> measures;
    private final boolean estimating;

    private final List<Map<Object, Long>> counts = new ArrayList<>();
    private final AtomicLong claimed = new AtomicLong();
    private final AtomicLong work = new AtomicLong();
    private long trials;
    private volatile boolean stopped;

    /** A sampler for an estimate counts the passes too, and takes a trial that is too long for endless. */
    Sampler(Simulation<S> simulation, List<? extends Measure<? super S, ?>> measures, boolean estimating) {
        this.simulation = simulation;
        this.measures = measures;
        this.estimating = estimating;

        for (int column = 0; column <= measures.size(); column++) {
            counts.add(new HashMap<>());
        }
    }

    /** Plays all of a simulation's trials, and returns a sample for each measure. */
    public static <S extends Sheet<S>> List<Sample<Object>> run(
            Simulation<S> simulation, List<? extends Measure<? super S, ?>> measures) {
        Sampler<S> sampler = new Sampler<>(simulation, measures, false);
        sampler.requireAffordable(simulation.trials());
        sampler.playUpTo(simulation.trials());
        simulation.budget().progress().accept(1);
        return sampler.samples();
    }

    /** Returns the work so far, in steps. */
    long work() {
        return work.get();
    }

    List<Sample<Object>> samples() {
        return counts.subList(0, measures.size()).stream()
                .map(column -> new Sample<>(column, trials))
                .toList();
    }

    /** Returns how many passes the trials began. */
    Sample<Object> passes() {
        return new Sample<>(counts.get(measures.size()), trials);
    }

    void playUpTo(long total) {
        int threads = (int) Math.min(simulation.threads(), (total - trials) / MOST_TRIALS_PER_CLAIM + 1);
        claimed.set(trials);
        List<Runnable> shares = new ArrayList<>(Collections.nCopies(threads, () -> share(total, false)));
        shares.set(0, () -> share(total, true));
        TrialThreads.runTogether(shares);
        trials = total;
    }

    private void share(long total, boolean callers) {
        boolean finished = false;
        try {
            Trial<S> trial = new Trial<>((SceneState<S>) simulation.scene(), simulation.plan(), simulation.policy());
            List<ValueCounts> own =
                    counts.stream().map(column -> new ValueCounts()).toList();
            // Claims grow while trials prove short, so that a long one is never far from the next check.
            int size = 1;
            for (long first = claimed.getAndAdd(size); first < total && !stopped; first = claimed.getAndAdd(size)) {
                int steps = play(trial, first, (int) Math.min(size, total - first), own);
                size = steps < Limits.STEPS ? Math.min(2 * size, MOST_TRIALS_PER_CLAIM) : size;
                requireAffordable(work.addAndGet(steps));
                if (callers) {
                    report((double) first / total);
                }
            }
            synchronized (counts) {
                for (int column = 0; column < own.size(); column++) {
                    own.get(column).addTo(counts.get(column));
                }
            }
            finished = true;
        } finally {
            if (!finished) {
                stopped = true;
            }
        }
    }

    private int play(Trial<S> trial, long first, int count, List<ValueCounts> own) {
        SeededDice seeds = SeededDice.at(simulation.seed(), first);
        int steps = 0;
        for (int done = 0; done < count; done++) {
            Ending<S> ending = trial.play(SeededDice.of(seeds.nextLong()));
            steps += trial.work();
            if (ending != null) {
                for (int measure = 0; measure < measures.size(); measure++) {
                    own.get(measure).add(measures.get(measure).read(ending));
                }
                if (estimating) {
                    own.get(measures.size()).add(trial.passes());
                }
            } else if (trial.wasCutShort() && !estimating) {
                throw new LimitException("a trial is not over at the limit of " + Limits.SIMULATED_STEPS
                        + " steps; bound it with repeat, or ask for odds, which give the chance that play never ends");
            }
        }
        return steps;
    }

    private void report(double share) {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("the simulation was interrupted");
        }
        simulation.budget().progress().accept(share);
    }

    private void requireAffordable(long steps) {
        if (steps / STEPS_PER_UNIT > simulation.budget().work()) {
            throw new LimitException("this simulation is past the limit on work (a budget of "
                    + simulation.budget().work() + " units, at " + STEPS_PER_UNIT
                    + " steps each); ask for fewer trials, use estimate, or raise the budget");
        }
    }
}
