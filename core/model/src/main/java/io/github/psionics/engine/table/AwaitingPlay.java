package io.github.psionics.engine.table;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Plan;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Typed;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Paused;
import io.github.psionics.play.Policy;
import io.github.psionics.play.Progress;
import io.github.psionics.play.Request;
import io.github.psionics.play.ScriptedDice;
import io.github.psionics.text.Explanation;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;

/** Play that waits for dice or a choice. It remembers each answer, so that a repeated one rolls nothing again. */
public final class AwaitingPlay<S extends Sheet<S>> implements Progress.Awaiting<S> {
    private final Scene<S> scene;
    private final List<Result<S>> results;
    private final Action<S> action;
    private final Request request;
    private final Explanation soFar;
    private final Paused<S> paused;
    private final DiceSource dice;
    private final Policy<S> policy;
    private final Map<Object, Progress<S>> answered = new HashMap<>();

    AwaitingPlay(
            Scene<S> scene,
            List<Result<S>> results,
            Action<S> action,
            Request request,
            Explanation soFar,
            Paused<S> paused,
            DiceSource dice,
            Policy<S> policy) {
        this.scene = scene;
        this.results = List.copyOf(results);
        this.action = action;
        this.request = request;
        this.soFar = soFar;
        this.paused = paused;
        this.dice = dice;
        this.policy = policy;
    }

    @Override
    public Scene<S> scene() {
        return scene;
    }

    @Override
    public List<Result<S>> results() {
        return results;
    }

    @Override
    public Action<S> action() {
        return action;
    }

    @Override
    public Request request() {
        return request;
    }

    @Override
    public Explanation soFar() {
        return soFar;
    }

    @Override
    public Paused<S> paused() {
        return paused;
    }

    @Override
    public DiceSource dice() {
        return dice;
    }

    @Override
    public Policy<S> policy() {
        return policy;
    }

    @Override
    public Awaiting<S> continuing(Plan<S> plan, DiceSource source, Policy<S> players) {
        return new AwaitingPlay<>(
                scene,
                results,
                action,
                request,
                soFar,
                new Paused<>(plan, paused.played(), paused.tape()),
                source,
                players);
    }

    @Override
    public Progress<S> answer(int... faces) {
        if (!(asItsPlayerKnows() instanceof Request.ForDice roll)
                || faces.length > roll.missing().count()) {
            throw notAnAnswer(faces.length + " faces do");
        }
        DiceSource.Thrown thrown = ScriptedDice.faces(faces).roll(roll);
        roll.requireOnDice(thrown.faces());
        return throwing(thrown);
    }

    @Override
    public Progress<S> answer(String option) {
        if (!(request instanceof Request.ForChoice choice)) {
            throw notAnAnswer(Names.quote(option) + " does");
        }
        return once(
                Names.find(option, choice.options()).getOrElse(option),
                () -> scene.resume(paused.withChoices(List.of(option)), dice, policy));
    }

    @Override
    public Progress<S> answerTotal(int total) {
        return throwing(ScriptedDice.totals(List.of(total)).roll(awaitedDice("a total")));
    }

    @Override
    public Progress<S> roll(RandomGenerator generator) {
        Request.ForDice roll = awaitedDice("a roll");
        return once(
                DiceSource.Method.GENERATED,
                () -> resumeWith(DiceSource.random(generator).roll(roll)));
    }

    @Override
    public Progress<S> reply(String typed, RandomGenerator generator) {
        return request instanceof Request.ForDice
                ? TypedDice.answer(this, typed, generator)
                : answer(Typed.plain(typed));
    }

    private Request.ForDice awaitedDice(String offered) {
        if (asItsPlayerKnows() instanceof Request.ForDice roll) {
            return roll;
        }
        throw notAnAnswer(offered + " does");
    }

    private BadInputException notAnAnswer(String offered) {
        return new BadInputException(
                offered + " not answer this: " + asItsPlayerKnows().prompt());
    }

    /** An error goes back to whoever answered, so it must not say what a secret roll is for. */
    private Request asItsPlayerKnows() {
        return viewFor(request.who()).request().getOrElse(request);
    }

    private Progress<S> throwing(DiceSource.Thrown thrown) {
        return once(thrown, () -> resumeWith(thrown));
    }

    private Progress<S> resumeWith(DiceSource.Thrown thrown) {
        Deque<DiceSource.Thrown> first = new ArrayDeque<>(List.of(thrown));
        Progress<S> next = scene.resume(paused, asked -> first.isEmpty() ? dice.roll(asked) : first.remove(), policy);
        // The faces are spent, and a source that wrapped the last at every answer would grow without end.
        return next instanceof Awaiting<S> again
                ? again.continuing(again.paused().plan(), dice, policy)
                : next;
    }

    private synchronized Progress<S> once(Object answer, Supplier<Progress<S>> next) {
        return answered.computeIfAbsent(answer, key -> next.get());
    }
}
