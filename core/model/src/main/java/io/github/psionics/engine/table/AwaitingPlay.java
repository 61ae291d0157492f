package io.github.psionics.engine.table;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Plan;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Typed;
import io.github.psionics.plain.TypedRoll;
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

/** Play that waits for dice or a choice. It keeps what each answer led to, so that a repeated one rolls nothing again. */
public record AwaitingPlay<S extends Sheet<S>>(
        Scene<S> scene,
        List<Result<S>> results,
        Action<S> action,
        Request request,
        Explanation soFar,
        Paused<S> paused,
        DiceSource dice,
        Policy<S> policy,
        Answered<S> answered)
        implements Progress.Awaiting<S> {
    static final class Answered<S extends Sheet<S>> {
        private final Map<Object, Progress<S>> byAnswer = new HashMap<>();

        synchronized Progress<S> once(Object answer, Supplier<Progress<S>> next) {
            return byAnswer.computeIfAbsent(answer, key -> next.get());
        }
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
                players,
                new Answered<>());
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
        return answered.once(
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
        return answered.once(
                DiceSource.Method.GENERATED,
                () -> resumeWith(DiceSource.random(generator).roll(roll)));
    }

    @Override
    public Progress<S> reply(String typed, RandomGenerator generator) {
        if (request instanceof Request.ForChoice) {
            return answer(Typed.plain(typed));
        }
        TypedRoll given = TypedRoll.parse(typed);
        int[] numbers = given.numbers().stream().mapToInt(Integer::intValue).toArray();
        return numbers.length == 0 ? roll(generator) : given.isTotal() ? answerTotal(numbers[0]) : answer(numbers);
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
        return answered.once(thrown, () -> resumeWith(thrown));
    }

    private Progress<S> resumeWith(DiceSource.Thrown thrown) {
        Deque<DiceSource.Thrown> first = new ArrayDeque<>(List.of(thrown));
        Progress<S> next = scene.resume(paused, asked -> first.isEmpty() ? dice.roll(asked) : first.remove(), policy);
        // The faces are spent, and a source that wrapped the last at every answer would grow without end.
        return next instanceof Awaiting<S> again
                ? again.continuing(again.paused().plan(), dice, policy)
                : next;
    }

    /** It may be logged where players read, so it tells nothing of the sheets or the dice. */
    @Override
    public String toString() {
        return "play that awaits an answer";
    }
}
