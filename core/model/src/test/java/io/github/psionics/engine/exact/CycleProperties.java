package io.github.psionics.engine.exact;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.psionics.Outcome;
import io.github.psionics.Plan;
import io.github.psionics.dice.Dice;
import io.github.psionics.odds.NumericDistribution;
import io.github.psionics.odds.Odds;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.toy.Toy;
import io.github.psionics.toy.ToySheet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.apache.commons.numbers.fraction.BigFraction;

/** Play without a bound, on random chains, against a textbook solution of the same linear system. */
class CycleProperties {
    /**
     * Kira's hit points are the state, and 0 and -1 end play.
     *
     * @param moves by step of the plan, then by hit points less 1, then by face: where the die leads
     */
    record Maze(List<List<List<Integer>>> moves) {
        int rooms() {
            return moves.get(0).size();
        }

        int states() {
            return moves.size() * rooms();
        }

        List<Integer> exits(int state) {
            return moves.get(state / rooms()).get(state % rooms());
        }

        int after(int state, int hp) {
            return (state / rooms() + 1) % moves.size() * rooms() + hp - 1;
        }
    }

    @Provide
    Arbitrary<Maze> mazes() {
        return Arbitraries.integers()
                .between(1, 7)
                .flatMap(rooms -> Arbitraries.of(
                                IntStream.rangeClosed(-1, rooms).boxed().toList())
                        .list()
                        .ofMinSize(1)
                        .ofMaxSize(5)
                        .list()
                        .ofSize(rooms)
                        .list()
                        .ofMinSize(1)
                        .ofMaxSize(2)
                        .map(Maze::new));
    }

    @Property(seed = "11", tries = 400)
    void cyclesAreSolvedExactly(@ForAll("mazes") Maze maze) {
        List<ActionType<ToySheet>> types = new ArrayList<>();
        for (List<List<Integer>> rooms : maze.moves) {
            types.add(Toy.type("step-" + types.size(), (table, action) -> {
                Creature<ToySheet> kira = table.actor();
                List<Integer> exits = rooms.get(kira.sheet().hp() - 1);
                kira.set(kira.sheet().withHp(exits.get(kira.roll(Dice.die(exits.size()), Toy.HURT) - 1)));
                return Outcome.SUCCESS;
            }));
        }
        Plan<ToySheet> plan = Plan.of(
                        types.stream().map(type -> type.by("kira")).toList())
                .until(ToySheet.HP.of("kira").atMost(0));
        Odds<ToySheet> odds =
                Toy.scene(0, types).with("kira", ToySheet.BLANK.withHp(1)).odds(plan);

        BigFraction zero = expected(maze, state -> share(maze.exits(state), 0));
        BigFraction below = expected(maze, state -> share(maze.exits(state), -1));
        BigFraction endless = BigFraction.ONE.subtract(zero).subtract(below);
        NumericDistribution hp = odds.of(ToySheet.HP.of("kira"));
        assertThat(List.of(hp.chanceOf(0), hp.chanceOf(-1), hp.unresolved(), odds.endlessChance()))
                .containsExactly(zero, below, endless, endless);
        assertThat(odds.meanRepeats().getOrNull())
                .isEqualTo(
                        endless.isZero()
                                ? expected(maze, state -> BigFraction.of(state < maze.rooms() ? 1 : 0))
                                : null);
    }

    private static BigFraction share(List<Integer> exits, int hp) {
        return BigFraction.of(Collections.frequency(exits, hp), exits.size());
    }

    /** Solves x = Qx + reward for the first state, taking x as 0 wherever play cannot end. */
    private static BigFraction expected(Maze maze, IntFunction<BigFraction> reward) {
        int size = maze.states();
        BitSet canEnd = canEnd(maze);
        BigFraction[][] rows = new BigFraction[size][size + 1];
        for (int state = 0; state < size; state++) {
            BigFraction[] row = rows[state];
            Arrays.fill(row, BigFraction.ZERO);
            row[state] = BigFraction.ONE;
            for (int hp = 1; canEnd.get(state) && hp <= maze.rooms(); hp++) {
                row[maze.after(state, hp)] = row[maze.after(state, hp)].subtract(share(maze.exits(state), hp));
                row[size] = reward.apply(state);
            }
        }
        // The matrix is diagonally dominant and not singular, so no pivot is 0.
        for (int pivot = size - 1; pivot > 0; pivot--) {
            for (int above = 0; above < pivot; above++) {
                BigFraction factor = rows[above][pivot].divide(rows[pivot][pivot]);
                for (int column = 0; column <= size; column++) {
                    rows[above][column] = rows[above][column].subtract(factor.multiply(rows[pivot][column]));
                }
            }
        }
        return rows[0][size].divide(rows[0][0]);
    }

    private static BitSet canEnd(Maze maze) {
        BitSet canEnd = new BitSet();
        for (int sweep = 0; sweep < maze.states() * maze.states(); sweep++) {
            int state = sweep % maze.states();
            canEnd.set(state, maze.exits(state).stream().anyMatch(hp -> hp <= 0 || canEnd.get(maze.after(state, hp))));
        }
        return canEnd;
    }
}
