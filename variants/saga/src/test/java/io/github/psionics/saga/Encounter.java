package io.github.psionics.saga;

import io.github.psionics.Action;
import io.github.psionics.Host;
import io.github.psionics.Outcome;
import io.github.psionics.Plan;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.field.Field;
import io.github.psionics.play.Policy;
import io.github.psionics.play.Progress;
import io.github.psionics.play.ScriptedDice;
import io.github.psionics.rule.Rulings;
import io.vavr.control.Option;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A game under way. Kira and her rival have every power once, the guard has none, and no one has any modifier. */
abstract class Encounter {
    static final long HOUR = 3_600;
    static final long DAY = 24 * HOUR;
    static final SagaSheet PSION = SagaSheet.of(Traits.builder().psicraft(0).build())
            .withSuite(Suite.of(Saga.standard().powerIds()));

    Scene<SagaSheet> scene =
            Saga.standard().scene().with("kira", PSION).with("rival", PSION).with("guard", SagaSheet.BLANK);

    /** Resolves an action that must ask for exactly these rolls, each given as the sum of its faces. */
    private static Result<SagaSheet> resolve(Scene<SagaSheet> start, Plan<SagaSheet> plan, List<Integer> totals) {
        ScriptedDice dice = ScriptedDice.totals(totals);
        Progress<SagaSheet> progress = start.play(plan, dice, Policy.defaults());
        dice.requireAllUsed();
        return progress.fold(Progress.Done::result, waiting -> {
            throw new AssertionError(waiting.request().prompt());
        });
    }

    /** Plays an action, with these answers to the players' choices. */
    Result<SagaSheet> choosing(List<String> answers, Action<SagaSheet> action, Integer... totals) {
        Result<SagaSheet> result = resolve(scene, Plan.of(action).withChoices(answers), List.of(totals));
        scene = result.scene();
        return result;
    }

    Result<SagaSheet> play(Action<SagaSheet> action, Integer... totals) {
        return choosing(List.of(), action, totals);
    }

    /** Resolves an action without going on from it. */
    Result<SagaSheet> peek(Action<SagaSheet> action, Integer... totals) {
        return resolve(scene, Plan.of(action), List.of(totals));
    }

    /** Peeks at an action in which Kira has just the skill to bring a natural 2 to this total. */
    Result<SagaSheet> reaching(int total, Action<SagaSheet> action, Integer... laterTotals) {
        SagaSheet skilled = SagaFields.PSICRAFT.set(scene.sheet("kira"), Option.some(total - 2));
        return resolve(
                scene.with("kira", skilled),
                Plan.of(action),
                Stream.concat(Stream.of(2), Stream.of(laterTotals)).toList());
    }

    /** Returns a strike that hits on a d20 of 12 and deals 1d8. */
    static Action<SagaSheet> strike(String attacker, String target) {
        return Saga.standard()
                .action("strike", Map.of("target", target, "attack", "1d20", "needs", 12, "amount", "1d8"))
                .by(attacker);
    }

    void turnOf(String name) {
        play(Host.startTurn(name));
        play(Host.endTurn(name));
    }

    Outcome outcome(Action<SagaSheet> action, Integer... totals) {
        return play(action, totals).outcome();
    }

    String refusal(Action<SagaSheet> action) {
        return peek(action).refusal().map(why -> withoutPrefix(why.code())).getOrElse("allowed");
    }

    /** Returns the keys of the clauses in an explanation. */
    static List<String> said(Result<SagaSheet> result) {
        return result.explain().lines().stream()
                .map(line -> withoutPrefix(line.message().key()))
                .toList();
    }

    private static String withoutPrefix(String key) {
        return key.replaceFirst("^saga\\.", "");
    }

    <T> T of(String who, Field<SagaSheet, T> field) {
        return field.get(scene.sheet(who));
    }

    <T> T kira(Field<SagaSheet, T> field) {
        return of("kira", field);
    }

    <T> T guard(Field<SagaSheet, T> field) {
        return of("guard", field);
    }

    final <T> void set(String who, Field<SagaSheet, T> field, T value) {
        play(Host.set(who, field.to(value)));
    }

    void rule(String ruling, String value) {
        scene = scene.withRulings(Rulings.read(Map.of(ruling, value), scene.rulebook()));
    }

    /** Returns the text of an explanation. */
    static String text(Result<SagaSheet> result) {
        return result.explain().toString();
    }
}
