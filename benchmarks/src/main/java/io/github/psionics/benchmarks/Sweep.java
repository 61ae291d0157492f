package io.github.psionics.benchmarks;

import io.github.psionics.Action;
import io.github.psionics.Outcome;
import io.github.psionics.Result;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.Systems;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.field.ActionData;
import io.github.psionics.json.Batch;
import io.github.psionics.json.Json;
import io.github.psionics.json.SavedGame;
import io.github.psionics.odds.Distribution;
import io.github.psionics.odds.Measure;
import io.github.psionics.testkit.Move;
import io.github.psionics.text.Explanation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** One action by each route that users take. {@link SweepAll} runs it over every action of every system. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@Fork(
        value = 1,
        jvmArgsAppend = {"-Xms512m", "-Xmx512m", "-XX:+AlwaysPreTouch"})
public class Sweep {
    /** The system and the action. */
    @org.openjdk.jmh.annotations.Param("saga/lightning")
    public String action = "";

    /** How many creatures the scene is filled up to. */
    @org.openjdk.jmh.annotations.Param("3")
    public int creatures;

    private final SeededDice dice = SeededDice.of(1);
    private final Batch server = Batch.of(Systems.discover());
    private final List<Use<?>> uses = new ArrayList<>();
    private int turn;

    private record Use<S extends Sheet<S>>(Scene<S> scene, Action<S> action, Map<String, Object> data, String line) {
        static <S extends Sheet<S>> Use<S> of(Move<S> move, int creatures) {
            Rulebook<S> rules = move.scene().rulebook();
            Map<String, S> bystanders = new LinkedHashMap<>();
            for (int place = move.scene().names().size(); place < creatures; place++) {
                bystanders.put("bystander " + place, rules.blank());
            }
            Scene<S> scene = move.scene().with(bystanders);
            Map<String, Object> step = ActionData.write(move.action(), rules);
            Map<String, Object> scenario =
                    new LinkedHashMap<>(SavedGame.of(scene).toData());
            scenario.putAll(Map.of("ask", "roll", "seed", move.seed(), "steps", List.of(step)));
            return new Use<>(scene, move.action(), step, Json.compact(scenario));
        }

        Result<S> typed(SeededDice dice) {
            return scene.roll(action, dice);
        }

        Result<S> generic(SeededDice dice) {
            return scene.roll(ActionData.read(data, scene.rulebook()), dice);
        }

        Distribution<Outcome> odds() {
            return scene.odds(action).of(Measure.OUTCOME);
        }
    }

    /** Finds the inputs. */
    @Setup
    public void findUses() {
        String[] names = action.split("/", 2);
        for (Move<?> move : LegalMoves.of(names[0]).getOrDefault(names[1], List.of())) {
            uses.add(Use.of(move, creatures));
        }
        if (uses.isEmpty()) {
            throw new IllegalArgumentException("random play found no allowed use of " + action);
        }
    }

    private Use<?> next() {
        turn = turn + 1 == uses.size() ? 0 : turn + 1;
        return uses.get(turn);
    }

    /** Rolls a prepared action. */
    @Benchmark
    public Result<?> typed() {
        return next().typed(dice);
    }

    /** Reads the action from plain data, as a host that knows only the SPI does, and rolls it. */
    @Benchmark
    public Result<?> generic() {
        return next().generic(dice);
    }

    /** Rolls it and builds its explanation. */
    @Benchmark
    public Explanation explained() {
        return next().typed(dice).explain();
    }

    /** Works out the exact odds of its outcome. */
    @Benchmark
    public Distribution<Outcome> odds() {
        return next().odds();
    }

    /** Answers it as one line of a batch, with the log and the saved game. */
    @Benchmark
    public String batch() {
        return server.answer(next().line());
    }
}
