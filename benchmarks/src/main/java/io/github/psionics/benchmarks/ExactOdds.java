package io.github.psionics.benchmarks;

import io.github.psionics.Plan;
import io.github.psionics.Scene;
import io.github.psionics.dice.Dice;
import io.github.psionics.field.Quantity;
import io.github.psionics.odds.Distribution;
import io.github.psionics.odds.Forecast;
import io.github.psionics.odds.Measure;
import io.github.psionics.odds.NumericDistribution;
import io.github.psionics.saga.BurnOut;
import io.github.psionics.saga.SagaFields;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.Status;
import io.github.psionics.saga.power.Lightning;
import io.github.psionics.saga.power.Slam;
import io.vavr.Tuple2;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.apache.commons.numbers.fraction.BigFraction;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Exact odds from the real Saga rules through the general engine; {@code peers/exact.py} times the same questions. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(
        value = 3,
        jvmArgsAppend = {"-Xms512m", "-Xmx512m", "-XX:+AlwaysPreTouch"})
public class ExactOdds {
    private int hundred = 100;
    private int thousand = 1_000;
    private Scene<SagaSheet> pair = Scenes.lightning();
    private Scene<SagaSheet> twelve = Scenes.crowd(12);
    private Scene<SagaSheet> forty = Scenes.crowd(40);
    private Scene<SagaSheet> ferals = Scenes.duel();

    /** The damage of Lightning, +2 against +1. */
    @Benchmark
    public NumericDistribution lightning() {
        return pair.odds(Lightning.by("kira").at("guard")).of(Quantity.DAMAGE);
    }

    /** 100d6. */
    @Benchmark
    public NumericDistribution sum100() {
        return Dice.of(hundred, 6).distribution();
    }

    /** 1000d6. */
    @Benchmark
    public NumericDistribution sum1000() {
        return Dice.of(thousand, 6).distribution();
    }

    /** Constitution and Wisdom after 30 Burn Out rolls from 12 and 14. */
    @Benchmark
    public Distribution<Tuple2<Integer, Integer>> burn30() {
        return pair.odds(burning().repeat(30)).of(Measure.both(SagaFields.CON.of("kira"), SagaFields.WIS.of("kira")));
    }

    /** The same until dead or feral, with the mean time. */
    @Benchmark
    public Forecast burnForever() {
        return pair.odds(burning()).forecast(List.of(SagaFields.STATUS.of("kira")));
    }

    /** The total damage of Slam at +2 on 12 targets. */
    @Benchmark
    public NumericDistribution slam12() {
        return slam(twelve);
    }

    /** The same on 40. */
    @Benchmark
    public NumericDistribution slam40() {
        return slam(forty);
    }

    /** The chance that the first of two ferals wins a duel of Lightning. */
    @Benchmark
    public BigFraction duel() {
        return ferals.odds(Scenes.toTheDeath()).chance(SagaFields.HP.of("b").atMost(0));
    }

    private static Plan<SagaSheet> burning() {
        return Plan.of(BurnOut.by("kira")).until(SagaFields.STATUS.of("kira").isNot(Status.OK));
    }

    private static NumericDistribution slam(Scene<SagaSheet> scene) {
        List<String> targets = scene.names().subList(1, scene.names().size());
        return scene.odds(Slam.by("kira").at(targets)).of(Quantity.DAMAGE);
    }
}
