package io.github.psionics.testkit;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Result;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.play.Policy;
import io.vavr.control.Option;
import java.util.List;
import java.util.function.Supplier;

/** One step of a game, with all that is needed to play it again. The seed fixes the dice and the players' choices. */
public record Move<S extends Sheet<S>>(Scene<S> scene, Action<S> action, long seed) {
    private static final List<Integer> BLOWS = List.of(3, 10, 20, 40, 1_000);

    /** Returns players whose answers look random but are a pure function. One seed in four takes every default. */
    public Policy<S> policy() {
        if (seed % 4 == 0) {
            return Policy.defaults();
        }
        return (now, question) -> {
            long draw = SeededDice.at(seed, (now.names().indexOf(question.who()) + question.choice()).hashCode())
                    .nextLong();
            return Option.some(question.options()
                    .get(Math.floorMod(draw, question.options().size())));
        };
    }

    public Result<S> roll() {
        return scene.roll(action, SeededDice.of(seed), policy());
    }

    Rulebook<S> rules() {
        return scene.rulebook();
    }

    /** Returns the move with a creature struck down beforehand, by blows of each size that do that. */
    List<Move<S>> withDown(String name) {
        return BLOWS.stream()
                .map(blow -> then(scene, Host.harm(name, blow)).scene())
                .filter(after -> rules().hostRules().isDown(after.sheet(name)))
                .map(this::in)
                .toList();
    }

    Move<S> in(Scene<S> other) {
        return new Move<>(other, action, seed);
    }

    /** Returns the move with other dice, and the same part played by defaults. */
    Move<S> again(int attempt) {
        return new Move<>(scene, action, seed + 4L * attempt);
    }

    void require(boolean holds, String fault) {
        require(holds, () -> fault);
    }

    void require(boolean holds, Supplier<String> fault) {
        if (!holds) {
            throw new AssertionError(fault.get() + "\n" + this);
        }
    }

    /** Plays another step, with this move's seed. */
    Result<S> then(Scene<S> from, Action<S> step) {
        return new Move<>(from, step, seed).roll();
    }

    /** Runs some of the system's code, and adds this move to any exception that it throws. */
    <T> T guarded(Supplier<T> code) {
        try {
            return code.get();
        } catch (RuntimeException error) {
            throw new AssertionError("threw " + error + "\n" + this, error);
        }
    }

    @Override
    public String toString() {
        return "  system: " + scene.rulebook().id() + " " + scene.rulings() + "\n  step: " + action + ", seed " + seed
                + "\n  scene: " + scene;
    }
}
