package io.github.psionics.benchmarks;

import dev.diceroll.parser.DiceExpression;
import dev.diceroll.parser.DiceRollingVisitor;
import dev.diceroll.parser.impl.RegexDice;
import io.github.psionics.Action;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.check.Check;
import io.github.psionics.check.Formula;
import io.github.psionics.dice.Dice;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.saga.SagaSheet;
import io.github.psionics.saga.power.Lightning;
import io.github.psionics.text.Explanation;
import java.util.SplittableRandom;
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

/** One roll, beside hand-written code and the fastest JVM dice library. Inputs are fields, so the JIT cannot fold them. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 5, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(
        value = 3,
        jvmArgsAppend = {"-Xms512m", "-Xmx512m", "-XX:+AlwaysPreTouch"})
public class HotPath {
    private int bonus = 2;
    private int dodge = 1;
    private int dc = 10;

    private SeededDice dice = SeededDice.of(1);
    private Check check = Check.meet(Formula.of(Dice.of(2, 6)).plus("Psicraft", bonus), dc);
    private Scene<SagaSheet> scene = Scenes.lightning();
    private Action<SagaSheet> zap = Lightning.by("kira").at("guard");

    private SplittableRandom random = new SplittableRandom(1);
    private DiceRollingVisitor roller = new DiceRollingVisitor(sides -> random.nextInt(sides) + 1);
    private DiceExpression checkDice = new RegexDice().parse("2d6+2");
    private DiceExpression dodgeDice = new RegexDice().parse("2d6+1");
    private DiceExpression damageDice = new RegexDice().parse("3d6");

    /** A prepared check, 2d6+2 against 10. */
    @Benchmark
    public boolean check() {
        return check.passes(dice);
    }

    /** One bare 64-bit draw: the least that any check can cost. */
    @Benchmark
    public long draw() {
        return dice.nextLong();
    }

    /** The check, written out. */
    @Benchmark
    public boolean checkByHand() {
        return random.nextInt(6) + random.nextInt(6) + 2 + bonus >= dc;
    }

    /** The check, parsed beforehand. */
    @Benchmark
    public boolean checkDiceParser() {
        return roller.visit(checkDice).getValue() >= dc;
    }

    /** Lightning whole: legality, three rolls, the new scene, and a result that can explain itself. */
    @Benchmark
    public Result<SagaSheet> lightning() {
        return scene.roll(zap, dice);
    }

    /** The same, and its explanation. */
    @Benchmark
    public Explanation lightningExplained() {
        return scene.roll(zap, dice).explain();
    }

    /** Lightning's three rolls alone, written out. */
    @Benchmark
    public int lightningByHand() {
        int check = random.nextInt(6) + random.nextInt(6) + 2 + bonus;
        int opposing = random.nextInt(6) + random.nextInt(6) + 2 + dodge;
        int damage = random.nextInt(6) + random.nextInt(6) + random.nextInt(6) + 3;
        return check >= opposing ? damage : damage / 2;
    }

    /** Lightning's three rolls alone, parsed beforehand. */
    @Benchmark
    public int lightningDiceParser() {
        boolean full =
                roller.visit(checkDice).getValue() >= roller.visit(dodgeDice).getValue();
        int damage = roller.visit(damageDice).getValue();
        return full ? damage : damage / 2;
    }
}
