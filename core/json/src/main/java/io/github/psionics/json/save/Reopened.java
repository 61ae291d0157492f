package io.github.psionics.json.save;

import io.github.psionics.Plan;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Paused;
import io.github.psionics.play.Request;
import io.github.psionics.play.Tape;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import io.github.psionics.text.Source;
import io.vavr.control.Option;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;

/**
 * Paused play, cut back to the rolls and answers that the rules still ask for. It is how a game goes on that was saved
 * in the middle of a rule that has since been corrected.
 *
 * @param paused the pause, which {@link Scene#resume} accepts
 * @param dropped the rolls and answers that were set aside; none if all of them fit
 */
record Reopened<S extends Sheet<S>>(Paused<S> paused, List<Tape.Entry> dropped) {
    private static final Clause NOTICE = Source.LIBRARY
            .heading("Saving")
            .host(
                    "reopened",
                    "The rule of the paused action has changed, so it reopens at the last roll that still fits. Rolls and answers kept: {0}; set aside: {1}.");

    Reopened {
        dropped = List.copyOf(dropped);
    }

    /** Plays the unfinished step in the scene that it paused in, for as long as it asks for what was recorded. */
    static <S extends Sheet<S>> Reopened<S> of(Scene<S> scene, Paused<S> paused) {
        List<Tape.Entry> recorded = paused.tape().entries();
        Deque<Tape.Entry> left = new ArrayDeque<>(recorded);
        scene.play(Plan.of(paused.step()), request -> roll(left, request), (now, question) -> answer(left, question));
        Tape kept = new Tape(recorded.subList(0, recorded.size() - left.size()));
        return new Reopened<>(new Paused<>(paused.plan(), paused.played(), kept), List.copyOf(left));
    }

    private static DiceSource.Thrown roll(Deque<Tape.Entry> left, Request.ForDice request) {
        if (left.peek() instanceof Tape.Rolled roll && roll.isFor(request)) {
            left.remove();
            return new DiceSource.Thrown(roll.faces(), roll.method());
        }
        return DiceSource.Thrown.NOTHING;
    }

    private static Option<String> answer(Deque<Tape.Entry> left, Request.ForChoice question) {
        if (left.peek() instanceof Tape.Answered answered && answered.isFor(question)) {
            left.remove();
            return Option.some(answered.answer());
        }
        return Option.none();
    }

    /** Returns what to tell the table, if anything was set aside. */
    Option<Message> notice() {
        return Option.when(
                !dropped.isEmpty(), () -> NOTICE.with(paused.tape().entries().size(), dropped.size()));
    }
}
