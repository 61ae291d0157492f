package io.github.psionics.engine;

import io.github.psionics.Action;
import io.github.psionics.Result;
import io.github.psionics.Sheet;
import io.github.psionics.check.Formula;
import io.github.psionics.dice.Dice;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Policy;
import io.github.psionics.play.Tape;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Clause;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The table of plain play. It records nothing: the seed and position are enough to run the rule again. */
final class SeededBoard<S extends Sheet<S>> extends SampledBoard<S> {
    private final SeededDice generator;

    SeededBoard(SceneState<S> start, Action<S> action, SeededDice generator, @Nullable Players<S> players) {
        super(start, action, players, null);
        this.generator = generator;
    }

    static <S extends Sheet<S>> Result<S> resolve(
            SceneState<S> scene, Action<S> action, SeededDice generator, @Nullable Players<S> players) {
        long position = generator.position();
        SeededBoard<S> board = new SeededBoard<>(scene, action, generator, players);
        board.run();
        SceneState<S> after = board.scene();
        Verdict verdict = board.settledVerdict();
        List<String> answers = players == null ? List.of() : players.given();
        return new Seeded<>(board, after, verdict, generator.seed(), position, answers);
    }

    @Override
    int natural(String who, Dice dice, @Nullable Formula formula, Clause purpose) {
        return dice.rollNatural(generator);
    }

    private static final class Seeded<S extends Sheet<S>> extends Resolved<S> {
        private final long seed;
        private final long position;
        private final List<String> answers;
        private @Nullable Account account;

        Seeded(Board<S> board, SceneState<S> after, Verdict verdict, long seed, long position, List<String> answers) {
            super(board, after, verdict);
            this.seed = seed;
            this.position = position;
            this.answers = answers;
        }

        // An account is immutable, so threads that race here only do the work twice.
        @Override
        Account account() {
            Account known = account;
            if (known == null) {
                DiceSource dice = DiceSource.random(SeededDice.at(seed, position));
                Players<S> players = new Players<S>(answers, Policy.defaults());
                known = new RecordingBoard<>(before(), action(), Tape.EMPTY, dice, players)
                        .resolve()
                        .account();
                account = known;
            }
            return known;
        }
    }
}
