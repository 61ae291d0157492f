package io.github.psionics.json.save;

import io.github.psionics.BadInputException;
import io.github.psionics.Plan;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.json.PlayerInput;
import io.github.psionics.json.SavedGame;
import io.github.psionics.json.data.Data;
import io.github.psionics.plain.Plain;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Paused;
import io.github.psionics.play.Progress;
import io.github.psionics.play.Request;
import io.github.psionics.play.Tape;
import io.github.psionics.rule.HostRules;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import io.github.psionics.text.Source;
import io.vavr.control.Option;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Brings a game that was saved in an older format up to date. Each system says what changes on its own sheets. */
record Migration(int format) {
    private static final Citation CITED = Source.LIBRARY.heading("Saving");
    private static final String CHANGED = "The rule of the paused action has changed, so ";
    private static final Clause REOPENS = CITED.host(
            "reopened",
            CHANGED + "it reopens at the last roll that still fits. Rolls and answers kept: {0}; set aside: {1}.");
    private static final Clause SET_ASIDE = CITED.host(
            "reopened.unused",
            CHANGED
                    + "dice and choices that were given ahead are set aside: {0}. Give them again as they are asked for.");
    private static final Clause FINISHES =
            CITED.host("reopened.finishes", CHANGED + "it finishes without what it was waiting for.");
    private static final Clause SKIPPED = CITED.host(
            "reopened.skipped",
            "The paused action is not allowed by the corrected rules, so play goes on without it: {0}");

    boolean isNeeded() {
        return format < SavedGame.FORMAT;
    }

    <S extends Sheet<S>> S sheet(@Nullable Object data, String name, Rulebook<S> rules) {
        if (!isNeeded()) {
            return rules.sheetKind().read(data, rules);
        }
        HostRules<S> host = rules.hostRules();
        return host.upgrade(rules.sheetKind().read(host.upgradeData(Plain.object(data), format), rules), name, format);
    }

    /** Adds paused play to a game, cut back to the last roll that its rule still asks for. */
    <S extends Sheet<S>> SavedGame<S> paused(
            SavedGame<S> game, Paused<S> saved, List<Plan<S>> later, PlayerInput input) {
        if (!isNeeded()) {
            return game.withPaused(saved, later, input);
        }
        List<Tape.Entry> recorded = saved.tape().entries();
        Deque<Tape.Entry> left = new ArrayDeque<>(recorded);
        long played = saved.played();
        int kept = 0;
        Message notice;
        try {
            Progress<S> replayed = game.scene()
                    .play(
                            Plan.of(saved.step()),
                            request -> roll(left, request),
                            (now, question) -> answer(left, question));
            if (left.isEmpty() && replayed instanceof Progress.Awaiting<S>) {
                return game.withPaused(saved, later, input);
            }
            kept = recorded.size() - left.size();
            notice = left.isEmpty() ? FINISHES.with() : REOPENS.with(kept, left.size());
        } catch (BadInputException error) {
            played++;
            notice = SKIPPED.with(error.problem());
        }
        // What was given ahead was meant for rolls and questions that may never come, so it is set aside.
        List<Object> ahead = Data.joined(input.dice(), Data.joined(saved.plan().choices(), input.choices()));
        SavedGame<S> told =
                game.withNotices(ahead.isEmpty() ? List.of(notice) : List.of(notice, SET_ASIDE.with(ahead)));
        PlayerInput none = PlayerInput.none().withPause(input.pause()).withByHand(input.byHand());
        if (played < saved.plan().mostSteps()) {
            Tape fits = new Tape(recorded.subList(0, kept));
            return told.withPaused(new Paused<>(saved.plan().withChoices(List.of()), played, fits), later, none);
        }
        return later.isEmpty()
                ? told
                : told.withPaused(new Paused<>(later.get(0), 0, Tape.EMPTY), later.subList(1, later.size()), none);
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
}
