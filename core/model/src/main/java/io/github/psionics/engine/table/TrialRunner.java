package io.github.psionics.engine.table;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.LimitException;
import io.github.psionics.Limits;
import io.github.psionics.Plan;
import io.github.psionics.Sheet;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.engine.scene.SceneState;
import io.github.psionics.odds.Ending;
import io.github.psionics.odds.Measure;
import io.github.psionics.odds.Sample;
import io.github.psionics.odds.Simulation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Runs the trials of a simulation. Each trial has dice of its own, so it does not matter which thread plays it. */
public final class TrialRunner<S extends Sheet<S>> {
    private static final int TRIALS_PER_CLAIM = 256;
    private static final long PROGRESS_MILLIS = 100;

    private final Simulation<S> simulation;
    private final List<? extends Measure<? super S, ?>> measures;
    private final AtomicLong claimed = new AtomicLong();
    private volatile boolean stopped;

    private TrialRunner(Simulation<S> simulation, List<? extends Measure<? super S, ?>> measures) {
        this.simulation = simulation;
        this.measures = measures;
    }

    /** Returns a sample for each measure. */
    public static <S extends Sheet<S>> List<Sample<Object>> run(
            Simulation<S> simulation, List<? extends Measure<? super S, ?>> measures) {
        List<List<Map<Object, long[]>>> shares = new TrialRunner<>(simulation, measures).share();
        List<Sample<Object>> samples = new ArrayList<>();
        for (int measure = 0; measure < measures.size(); measure++) {
            Map<Object, Long> counts = new HashMap<>();
            for (List<Map<Object, long[]>> share : shares) {
                share.get(measure).forEach((value, count) -> counts.merge(value, count[0], Long::sum));
            }
            samples.add(new Sample<>(counts, simulation.trials()));
        }
        return List.copyOf(samples);
    }

    private List<List<Map<Object, long[]>>> share() {
        int threads = (int) Math.min(simulation.threads(), simulation.trials() / TRIALS_PER_CLAIM + 1);
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            CompletionService<List<Map<Object, long[]>>> workers = new ExecutorCompletionService<>(pool);
            for (int thread = 0; thread < threads; thread++) {
                Future<?> unused = workers.submit(this::work);
            }
            List<List<Map<Object, long[]>>> shares = new ArrayList<>();
            while (shares.size() < threads) {
                Future<List<Map<Object, long[]>>> finished = workers.poll(PROGRESS_MILLIS, TimeUnit.MILLISECONDS);
                if (finished != null) {
                    shares.add(finished.get());
                }
                simulation.progress().accept(Math.min(1, (double) claimed.get() / simulation.trials()));
            }
            return shares;
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw new CancellationException("the simulation was interrupted");
        } catch (ExecutionException failed) {
            throw failed.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(failed);
        } finally {
            stopped = true;
            pool.shutdown();
        }
    }

    private List<Map<Object, long[]>> work() {
        List<Map<Object, long[]>> counts = new ArrayList<>();
        measures.forEach(measure -> counts.add(new HashMap<>()));
        for (long first = claim(); first < simulation.trials(); first = claim()) {
            long last = Math.min(simulation.trials(), first + TRIALS_PER_CLAIM);
            for (long trial = first; trial < last && !stopped; trial++) {
                Ending<S> ending = play(
                        SeededDice.of(SeededDice.at(simulation.seed(), trial).nextLong()));
                for (int measure = 0; ending != null && measure < measures.size(); measure++) {
                    counts.get(measure).computeIfAbsent(measures.get(measure).read(ending), value -> new long[1])[0]++;
                }
            }
        }
        return counts;
    }

    private long claim() {
        return stopped ? Long.MAX_VALUE : claimed.getAndAdd(TRIALS_PER_CLAIM);
    }

    /** Returns null for play that is stuck: a whole pass rolled nothing, took no listed answer and changed nothing. */
    private @Nullable Ending<S> play(SeededDice dice) {
        Plan<S> plan = simulation.plan();
        SceneState<S> scene = (SceneState<S>) simulation.scene();
        Ending<S> ending = scene;
        ChoiceAnswers<S> players = ChoiceAnswers.orNull(plan.choices(), simulation.policy());
        SceneState<S> passBegan = scene;
        long usedThen = -1;
        for (long played = 0; played < plan.mostSteps() && !plan.stopsAt(ending) && !stopped; played++) {
            if (played == Limits.SIMULATED_STEPS) {
                throw new LimitException("a trial is not over at the limit of " + Limits.SIMULATED_STEPS
                        + " steps; bound it with repeat, or ask for odds, which give the chance that play never ends");
            }
            scene = ending instanceof AbstractTable<S> last ? last.scene() : scene;
            if (plan.isUnbounded() && played % plan.steps().size() == 0) {
                long used = dice.position()
                        + plan.choices().size()
                        - (players == null ? 0 : players.unused().size());
                if (used == usedThen && scene.equals(passBegan)) {
                    return null;
                }
                passBegan = scene;
                usedThen = used;
            }
            try {
                Action<S> action = plan.stepAfter(played).actionIn(scene).under(scene.rulebook());
                SeededTable<S> table = new SeededTable<>(scene, action, dice, players);
                table.run();
                ending = table;
            } catch (BadInputException error) {
                throw PlanPlayer.inStep(error, plan, played);
            }
        }
        return ending;
    }
}
