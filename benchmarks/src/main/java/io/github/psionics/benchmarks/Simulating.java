package io.github.psionics.benchmarks;

import io.github.psionics.odds.Sample;
import io.github.psionics.saga.SagaFields;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** A million duels of Lightning, on one thread and on two. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(
        value = 2,
        jvmArgsAppend = {"-Xms512m", "-Xmx512m", "-XX:+AlwaysPreTouch"})
public class Simulating {
    /** How many threads share the trials. */
    @org.openjdk.jmh.annotations.Param({"1", "2"})
    public int threads;

    /** Counts the first feral's final hit points. */
    @Benchmark
    public Sample<Integer> duels() {
        return Scenes.duel()
                .simulate(Scenes.toTheDeath(), 1_000_000, 1)
                .withThreads(threads)
                .of(SagaFields.HP.of("a"));
    }
}
