package io.github.psionics.engine.table;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.LimitException;
import io.github.psionics.Outcome;
import io.github.psionics.Sheet;
import io.github.psionics.engine.built.ImmutableProspect;
import io.github.psionics.engine.scene.SceneState;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.odds.Budget;
import io.github.psionics.odds.Forecast;
import io.github.psionics.odds.Measure;
import io.github.psionics.odds.Odds;
import io.github.psionics.plain.Names;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Policy;
import io.github.psionics.play.Prospect;
import io.github.psionics.play.Tape;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Candidate;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Usage;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Finds what an action would mean by running its own rule up to the first die, so no legality is written twice. */
public final class Prospects {
    private static final Budget AT_ONCE = Budget.of(200_000);

    private Prospects() {}

    public static <S extends Sheet<S>> List<Prospect<S>> menu(
            SceneState<S> scene, String actor, List<String> foes, List<String> allies) {
        List<String> friends = new ArrayList<>(allies);
        if (Names.find(actor, allies).isEmpty()) {
            friends.add(actor);
        }
        // A misspelt name is an error even where no row is aimed at it.
        foes.forEach(scene::sheet);
        allies.forEach(scene::sheet);
        List<Prospect<S>> menu = new ArrayList<>();
        for (Candidate<S> row : scene.rulebook().candidates(actor, scene.sheet(actor))) {
            if (!scene.inCombat() || row.usage().purpose() != Usage.Purpose.DOWNTIME) {
                menu.add(
                        switch (row.usage().recipient()) {
                            case FOE, ANYONE -> of(scene, row, foes);
                            case ALLY ->
                                row.takesMany() ? of(scene, row, friends) : onFirstAllowed(scene, row, friends);
                            case SELF -> of(scene, row, row.action().type().needsTarget() ? List.of(actor) : List.of());
                        });
            }
        }
        return List.copyOf(menu);
    }

    private static <S extends Sheet<S>> Prospect<S> onFirstAllowed(
            SceneState<S> scene, Candidate<S> row, List<String> friends) {
        Prospect<S> first = of(scene, row, friends);
        Prospect<S> tried = first;
        for (int next = 1; !tried.isAllowed() && next < friends.size(); next++) {
            tried = of(scene, row, List.of(friends.get(next)));
        }
        return tried.isAllowed() ? tried : first;
    }

    public static <S extends Sheet<S>> Prospect<S> of(SceneState<S> scene, Action<S> action) {
        ActionType<S> type = scene.rulebook().action(action.type().id());
        return of(scene, new Candidate<>(type.id(), action, type.usage()), List.of());
    }

    private static <S extends Sheet<S>> Prospect<S> of(SceneState<S> scene, Candidate<S> row, List<String> targets) {
        Action<S> given = row.aimedAt(targets);
        ActionType<S> type = scene.rulebook().action(given.type().id());
        List<Param<?>> needs = new ArrayList<>(type.required());
        needs.removeIf(given::has);
        Action<S> action = needs.isEmpty() ? scene.rulebook().bind(given) : given;
        ImmutableProspect.Builder<S> prospect = ImmutableProspect.<S>builder()
                .label(row.label())
                .usage(row.usage())
                .action(action);
        ChoiceAnswers<S> silent = new ChoiceAnswers<S>(List.of(), Policy.pausing());
        RecordingTable<S> table = new RecordingTable<>(scene, action, Tape.EMPTY, DiceSource.pausing(), silent);
        try {
            if (isRefused(table, type) && table.verdict() instanceof Refusal refusal) {
                return prospect.needs(needs).refusal(Option.some(refusal)).build();
            }
            if (needs.isEmpty()) {
                addOdds(prospect, scene.odds(action).withBudget(AT_ONCE), type.results());
            }
        } catch (LimitException tooLarge) {
            // Nothing forbids it, but it cannot be worked out; one such action must not take a whole menu down.
            prospect.expected(Map.of());
        } catch (BadInputException error) {
            // A rule that asks for a parameter which was not given has told us what it needs.
            Param<?> wanted = Names.find(error.path(), type.params())
                    .filter(param -> !action.has(param))
                    .getOrElseThrow(() -> error);
            if (!needs.contains(wanted)) {
                needs.add(wanted);
            }
            prospect.chance(Option.none());
        }
        return prospect.needs(needs).costs(table.account().costs()).build();
    }

    private static <S extends Sheet<S>> boolean isRefused(RecordingTable<S> table, ActionType<S> type) {
        try {
            table.run(type);
            return table.outcome() == Outcome.REFUSED;
        } catch (RecordingTable.Pause reachedTheDice) {
            return false;
        }
    }

    /** The chance comes first and alone, since it may be within the budget where the sums over many targets are not. */
    private static void addOdds(ImmutableProspect.Builder<?> prospect, Odds<?> odds, List<Quantity> results) {
        prospect.chance(Option.some(odds.of(Measure.OUTCOME).chanceOf(Outcome.SUCCESS)));
        if (!results.isEmpty()) {
            Forecast forecast = odds.forecast(results);
            results.forEach(
                    result -> prospect.putExpected(result, forecast.of(result).mean()));
        }
    }
}
