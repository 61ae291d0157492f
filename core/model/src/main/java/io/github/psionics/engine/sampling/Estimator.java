package io.github.psionics.engine.sampling;

import io.github.psionics.LimitException;
import io.github.psionics.Sheet;
import io.github.psionics.engine.built.ImmutableEstimates;
import io.github.psionics.odds.Budget;
import io.github.psionics.odds.Chances;
import io.github.psionics.odds.Estimates;
import io.github.psionics.odds.Estimation;
import io.github.psionics.odds.Forecast;
import io.github.psionics.odds.Measure;
import io.github.psionics.odds.Sample;
import io.github.psionics.odds.Simulation;
import io.vavr.control.Option;
import java.util.List;

/** Answers a question exactly if that is quick, and otherwise samples until the answer is close enough. */
public final class Estimator {
    private static final int FIRST_TRIALS = 8;
    private static final int GROWTH = 4;

    private Estimator() {}

    public static <S extends Sheet<S>> Estimates answer(
            Estimation<S> question, List<? extends Measure<? super S, ?>> measures) {
        return exactly(question, measures).getOrElse(() -> bySampling(question, measures));
    }

    private static <S extends Sheet<S>> Option<Estimates> exactly(
            Estimation<S> question, List<? extends Measure<? super S, ?>> measures) {
        if (question.exactWork() == 0) {
            return Option.none();
        }
        try {
            Simulation<S> play = question.sampling();
            Budget quick =
                    Budget.of(Math.min(question.exactWork(), play.budget().work()));
            Forecast forecast = play.scene()
                    .odds(play.plan())
                    .withPolicy(play.policy())
                    .withBudget(quick)
                    .forecast(measures);
            return Option.some(ImmutableEstimates.builder()
                    .measures(measures)
                    .chances(forecast.distributions().stream()
                            .map(Chances::exact)
                            .toList())
                    .meanRepeats(forecast.meanRepeats().map(Sample.Estimate::exactly))
                    .endlessChance(Sample.Estimate.exactly(forecast.endlessChance()))
                    .trials(0)
                    .exact(Option.some(forecast))
                    .closeEnough(true)
                    .build());
        } catch (LimitException tooLarge) {
            // If the limit was the input's and not the budget's, sampling meets it too.
            return Option.none();
        }
    }

    /** Each batch's size follows from the counts before it, so the answer is the same on any number of threads. */
    private static <S extends Sheet<S>> Estimates bySampling(
            Estimation<S> question, List<? extends Measure<? super S, ?>> measures) {
        Simulation<S> most = question.sampling();
        Sampler<S> sampler = new Sampler<>(most.withBudget(Budget.of(Long.MAX_VALUE)), measures, true);
        double allowed = (double) most.budget().work() * Sampler.STEPS_PER_UNIT;
        for (long trials = Math.min(FIRST_TRIALS, most.trials()); ; ) {
            sampler.playUpTo(trials);
            List<Sample<Object>> samples = sampler.samples();
            Sample<Object> passes = sampler.passes();
            Sample.Estimate endless = passes.endlessChance();
            double reach = samples.stream().mapToDouble(Sample::widestReach).reduce(endless.reach(), Math::max);
            Estimates soFar = ImmutableEstimates.builder()
                    .measures(measures)
                    .chances(samples)
                    .meanRepeats(Option.when(passes.endless() == 0, () -> passes.mean(count -> (Integer) count)))
                    .endlessChance(endless)
                    .trials(trials)
                    .exact(Option.none())
                    .closeEnough(reach <= question.within())
                    .build();
            // An interval narrows with the square root of the trials; a little over spares a further batch.
            double needed = trials * Math.pow(reach / question.within(), 2) * 1.002 + 1;
            double affordable = Math.min((double) most.trials(), allowed / sampler.work() * trials);
            if (soFar.closeEnough() || affordable < trials * 1.05) {
                return soFar;
            }
            most.budget().progress().accept(trials / Math.min(needed, affordable));
            trials = (long) Math.ceil(Math.min((double) trials * GROWTH, Math.min(needed, affordable)));
        }
    }
}
