package io.github.psionics.json.save;

import io.github.psionics.BadInputException;
import io.github.psionics.Plan;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.json.PlayerInput;
import io.github.psionics.json.SavedGame;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Key;
import io.github.psionics.json.data.Members;
import io.github.psionics.plain.Plain;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Paused;
import io.github.psionics.play.Policy;
import io.github.psionics.play.Progress;
import io.github.psionics.play.Tape;
import io.github.psionics.rule.HostRules;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import io.github.psionics.text.Source;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Brings a game that was saved in an older format up to date. Each system says what changes on its own sheets. */
record Migration(int format) {
    private static final Clause SET_ASIDE = Source.LIBRARY
            .heading("Saving")
            .host(
                    "reopened.unused",
                    "The rule of the paused action has changed, so dice and choices that were given ahead are set aside: {0}. Give them again as they are asked for.");

    private static final Clause FINISHES = Source.LIBRARY
            .heading("Saving")
            .host(
                    "reopened.finishes",
                    "The rule of the paused action has changed, so it finishes without what it was waiting for.");
    private static final Clause SKIPPED = Source.LIBRARY
            .heading("Saving")
            .host(
                    "reopened.skipped",
                    "The paused action is not allowed by the corrected rules, so play goes on without it: {0}");

    static Migration of(Members members) {
        return new Migration(members.find(Key.FORMAT, Members::anyInt).getOrElse(SavedGame.FORMAT));
    }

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

    /** Cuts a paused action back to the last roll that its rule still asks for. */
    <S extends Sheet<S>> SavedGame<S> reopened(SavedGame<S> game) {
        if (!isNeeded() || game.paused().isEmpty()) {
            return game;
        }
        Paused<S> saved = game.paused().get();
        try {
            Reopened<S> reopened = Reopened.of(game.scene(), saved);
            Paused<S> stepAlone =
                    new Paused<>(Plan.of(saved.step()), 0, reopened.paused().tape());
            boolean finishes =
                    game.scene().resume(stepAlone, DiceSource.pausing(), Policy.pausing()) instanceof Progress.Done<S>;
            Option<Message> notice = reopened.notice().orElse(Option.when(finishes, FINISHES.with()));
            return notice.isEmpty() ? game : changed(game, Option.some(reopened.paused()), notice.get());
        } catch (BadInputException error) {
            Option<Paused<S>> next = Option.when(
                    saved.played() + 1 < saved.plan().mostSteps(),
                    () -> new Paused<>(saved.plan(), saved.played() + 1, Tape.EMPTY));
            return changed(game, next, SKIPPED.with(error.problem()));
        }
    }

    /** What was given ahead was meant for rolls and questions that may never come, so it is set aside. */
    private static <S extends Sheet<S>> SavedGame<S> changed(
            SavedGame<S> game, Option<Paused<S>> paused, Message notice) {
        PlayerInput input = game.input();
        List<Object> ahead =
                Data.joined(input.dice(), Data.joined(game.paused().get().plan().choices(), input.choices()));
        SavedGame<S> bare = SavedGame.of(game.scene())
                .withNotices(ahead.isEmpty() ? List.of(notice) : List.of(notice, SET_ASIDE.with(ahead)));
        SavedGame<S> idle = game.generator().map(bare::withGenerator).getOrElse(bare);
        List<Plan<S>> later = new ArrayList<>(game.later());
        return paused.map(rest -> new Paused<>(rest.plan().withChoices(List.of()), rest.played(), rest.tape()))
                .orElse(() -> Option.when(!later.isEmpty(), () -> new Paused<>(later.remove(0), 0, Tape.EMPTY)))
                .map(rest -> idle.withPaused(
                        rest, later, new PlayerInput(List.of(), false, List.of(), input.pause(), input.byHand())))
                .getOrElse(idle);
    }
}
