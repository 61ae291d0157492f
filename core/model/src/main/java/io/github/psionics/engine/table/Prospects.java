package io.github.psionics.engine.table;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.LimitException;
import io.github.psionics.Outcome;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.engine.scene.SceneState;
import io.github.psionics.field.Names;
import io.github.psionics.field.Param;
import io.github.psionics.odds.Budget;
import io.github.psionics.odds.Measure;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Policy;
import io.github.psionics.play.Prospect;
import io.github.psionics.play.Tape;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Refusal;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.numbers.fraction.BigFraction;

/** Finds what an action would mean by running its own rule up to the first die, so no legality is written twice. */
public final class Prospects {
    private static final Budget AT_ONCE = Budget.of(200_000);

    private Prospects() {}

    public static <S extends Sheet<S>> Prospect<S> of(SceneState<S> scene, Action<S> given) {
        ActionType<S> type = scene.rulebook().action(given.type().id());
        List<Param<?>> needs = new ArrayList<>(type.required());
        needs.removeIf(given::has);
        Action<S> action = needs.isEmpty() ? given.under(scene.rulebook()) : given;
        ChoiceAnswers<S> silent = new ChoiceAnswers<S>(List.of(), Policy.pausing());
        RecordingTable<S> table = new RecordingTable<>(scene, action, Tape.EMPTY, DiceSource.pausing(), silent);
        Option<BigFraction> chance = Option.none();
        try {
            if (isRefused(table, type) && table.verdict() instanceof Refusal refusal) {
                return new Prospect<>(action, Option.some(refusal), needs, List.of(), chance);
            }
            chance = needs.isEmpty() ? chance(scene, action) : chance;
        } catch (LimitException tooLarge) {
            // Nothing forbids it, but it cannot be worked out; one such action must not take a whole menu down.
            chance = Option.none();
        } catch (BadInputException error) {
            // A rule that asks for a parameter which was not given has told us what it needs.
            Param<?> wanted = Names.find(error.path(), type.params())
                    .filter(param -> !action.has(param))
                    .getOrElseThrow(() -> error);
            if (!needs.contains(wanted)) {
                needs.add(wanted);
            }
        }
        return new Prospect<>(action, Option.none(), needs, table.account().costs(), chance);
    }

    private static <S extends Sheet<S>> boolean isRefused(RecordingTable<S> table, ActionType<S> type) {
        try {
            table.run(type.rule());
            return table.outcome() == Outcome.REFUSED;
        } catch (RecordingTable.Pause reachedTheDice) {
            return false;
        }
    }

    private static <S extends Sheet<S>> Option<BigFraction> chance(Scene<S> scene, Action<S> action) {
        return Option.some(
                scene.odds(action).withBudget(AT_ONCE).of(Measure.OUTCOME).chanceOf(Outcome.SUCCESS));
    }
}
