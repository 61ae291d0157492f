package io.github.psionics.benchmarks;

import io.github.psionics.Sheet;
import io.github.psionics.Systems;
import io.github.psionics.fight.Fight;
import io.github.psionics.odds.Sample;
import io.github.psionics.odds.Simulation;
import io.github.psionics.saga.SagaSheet;
import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time of one sampled fight on one thread. Each call plays many, from a new seed, and counts the winners. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(
        value = 3,
        jvmArgsAppend = {"-Xms512m", "-Xmx512m", "-XX:+AlwaysPreTouch"})
public class Fights {
    private static final int MANY = 10_000;
    private static final int FEW = 200;

    private final Simulation<SagaSheet> melee = Encounter.melee20().simulation();
    private final Simulation<SagaSheet> duel = Encounter.burningDuel30().simulation();
    private final Simulation<SagaSheet> five = Encounter.mixed(5).simulation();
    private final Simulation<SagaSheet> fifty = Encounter.mixed(50).simulation();
    private final Simulation<SagaSheet> untaught = Encounter.untaught(5).simulation();
    private final SplittableRandom random = new SplittableRandom(1);
    private long seed;
    private int hitPoints = 20;
    private int lead = 1;

    /** Three a side with weapons, in a system other than Saga. */
    @State(Scope.Thread)
    public static class OtherSystem {
        /** The system. */
        @org.openjdk.jmh.annotations.Param({"hyperlite-institute", "void-pirates", "palladium-redo"})
        public String system = "";

        private final List<Simulation<?>> simulation = new ArrayList<>();

        /** Sets the fight up. */
        @org.openjdk.jmh.annotations.Setup
        public void line() {
            simulation.add(Encounter.armed(Systems.discover().get(system), 3));
        }
    }

    private <S extends Sheet<S>> Sample<String> winners(Simulation<S> fight, int trials) {
        return fight.scene()
                .simulate(fight.plan(), trials, seed++)
                .withThreads(1)
                .of(Fight.WINNER);
    }

    /** Two ferals a side, with Lightning at a random foe. */
    @Benchmark
    @OperationsPerInvocation(MANY)
    public Sample<String> melee20() {
        return winners(melee, MANY);
    }

    /** Two sane psions, burning out when their Lightning is spent. */
    @Benchmark
    @OperationsPerInvocation(MANY)
    public Sample<String> burningDuel30() {
        return winners(duel, MANY);
    }

    /** Five a side with Stun, Lightning, Crush, healing, Rebuke and weapons. */
    @Benchmark
    @OperationsPerInvocation(FEW)
    public Sample<String> mixed5() {
        return winners(five, FEW);
    }

    /** The same, fifty a side. */
    @Benchmark
    @OperationsPerInvocation(FEW)
    public Sample<String> mixed50() {
        return winners(fifty, FEW);
    }

    /** Five a side with no tactics. */
    @Benchmark
    @OperationsPerInvocation(FEW)
    public Sample<String> untaught5() {
        return winners(untaught, FEW);
    }

    /** Three a side with weapons, in the other systems. */
    @Benchmark
    @OperationsPerInvocation(FEW)
    public Sample<String> armed3(OtherSystem other) {
        return winners(other.simulation.get(0), FEW);
    }

    /** The dice and hit points of {@link #melee20} and no rules. It tells whether the first side wins. */
    @Benchmark
    public boolean melee20ByHand() {
        int[] hp = {hitPoints, hitPoints, hitPoints, hitPoints};
        for (int turn = 0; ; turn = (turn + 1) % hp.length) {
            if (hp[turn] > 0) {
                int one = 1 - turn % 2;
                int other = one + 2;
                int foe = hp[one] <= 0 ? other : hp[other] <= 0 || random.nextBoolean() ? one : other;
                boolean full = random.nextInt(6) + random.nextInt(6) + lead >= random.nextInt(6) + random.nextInt(6);
                int damage = random.nextInt(6) + random.nextInt(6) + random.nextInt(6) + 3;
                hp[foe] -= full ? damage : damage / 2;
                if (hp[one] <= 0 && hp[other] <= 0) {
                    return turn % 2 == 0;
                }
            }
        }
    }
}
