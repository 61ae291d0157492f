package io.github.psionics.engine.table;

import io.github.psionics.Action;
import io.github.psionics.Result;
import io.github.psionics.Sheet;
import io.github.psionics.Step;
import io.github.psionics.check.Formula;
import io.github.psionics.dice.Dice;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.engine.scene.SceneState;
import io.github.psionics.play.Policy;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Clause;
import java.util.List;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/** The table of plain play. It records nothing: the seed and position are enough to run the rule again. */
public final class SeededTable<S extends Sheet<S>> extends SampledTable<S> {
    private final SeededDice generator;

    SeededTable(SceneState<S> start, Action<S> action, SeededDice generator, @Nullable ChoiceAnswers<S> players) {
        super(start, action, players);
        this.generator = generator;
    }

    public static <S extends Sheet<S>> Result<S> roll(
            SceneState<S> scene, Step<S> step, RandomGenerator dice, Policy<S> policy) {
        Action<S> action = scene.rulebook().bind(step.actionIn(scene));
        SeededDice generator = SeededDice.from(dice);
        ChoiceAnswers<S> players = ChoiceAnswers.orNull(List.of(), policy);
        long position = generator.position();
        SeededTable<S> table = new SeededTable<>(scene, action, generator, players);
        table.run();
        SceneState<S> after = table.scene();
        Verdict verdict = table.settledVerdict();
        List<String> answers = players == null ? List.of() : players.given();
        return new Seeded<>(table, action, scene, after, verdict, generator.seed(), position, answers);
    }

    @Override
    int natural(String who, Dice dice, @Nullable Formula formula, Clause purpose) {
        return dice.rollNatural(generator);
    }

    private static final class Seeded<S extends Sheet<S>> extends ResolvedAction<S> {
        private final Action<S> step;
        private final long seed;
        private final long position;
        private final List<String> answers;
        private @Nullable Account account;

        Seeded(
                AbstractTable<S> table,
                Action<S> step,
                SceneState<S> before,
                SceneState<S> after,
                Verdict verdict,
                long seed,
                long position,
                List<String> answers) {
            super(table, before, after, verdict);
            this.step = step;
            this.seed = seed;
            this.position = position;
            this.answers = answers;
        }

        // An account is immutable, so threads that race here only do the work twice.
        @Override
        Account account() {
            Account known = account;
            if (known == null) {
                ChoiceAnswers<S> players = new ChoiceAnswers<S>(answers, Policy.defaults());
                known = RecordingTable.explain(before(), step, SeededDice.at(seed, position), players);
                account = known;
            }
            return known;
        }
    }
}
