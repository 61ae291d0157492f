package io.github.psionics.benchmarks;

import io.github.psionics.Systems;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Runs one route of {@link Sweep} over every action of every system, and lists them from the slowest. All run in one
 * JVM, as in a host that offers them all, so the JIT cannot specialise the engine to any one rule.
 */
public final class SweepAll {
    private SweepAll() {}

    /** Takes the route and, optionally, the number of creatures. */
    public static void main(String[] arguments) throws RunnerException {
        List<String> actions = new ArrayList<>();
        for (String system : Systems.discover().ids()) {
            LegalMoves.of(system).keySet().forEach(action -> actions.add(system + "/" + action));
        }
        OptionsBuilder options = new OptionsBuilder();
        options.include(Sweep.class.getName() + "." + (arguments.length > 0 ? arguments[0] : "typed"))
                .param("action", actions.toArray(new String[0]))
                .param("creatures", arguments.length > 1 ? arguments[1] : "3")
                .forks(0)
                .warmupIterations(0)
                .measurementIterations(1)
                .measurementTime(TimeValue.milliseconds(60))
                .verbosity(VerboseMode.SILENT);
        // The first passes only let the JIT see every rule.
        new Runner(options.build()).run();
        new Runner(options.build()).run();
        List<RunResult> results = new ArrayList<>(new Runner(options.build()).run());
        results.sort(
                Comparator.comparingDouble(result -> -result.getPrimaryResult().getScore()));
        for (RunResult result : results) {
            System.out.printf(
                    Locale.ROOT,
                    "%12.0f ns  %s%n",
                    result.getPrimaryResult().getScore(),
                    result.getParams().getParam("action"));
        }
    }
}
