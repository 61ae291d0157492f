package io.github.psionics.json.save;

import io.github.psionics.Plan;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.field.Plain;
import io.github.psionics.json.PlayerInput;
import io.github.psionics.json.SavedGame;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Key;
import io.github.psionics.json.data.Members;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Paused;
import io.github.psionics.play.Policy;
import io.github.psionics.play.Progress;
import io.github.psionics.play.Reopened;
import io.github.psionics.rule.HostRules;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import io.github.psionics.text.Source;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Brings a game that was saved in an older format up to date. Each system says what changes on its own sheets. */
record Migration(int format) {
    private static final Clause SET_ASIDE = Source.LIBRARY
            .heading("Saving")
            .host(
                    "reopened.unused",
                    "The rule of the paused action has changed, so dice and choices that were given ahead are set aside: {0}. Give them again as they are asked for.");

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
        Reopened<S> reopened = Reopened.of(game.scene(), game.paused().get());
        Paused<S> paused = reopened.paused();
        Paused<S> stepAlone = new Paused<>(Plan.of(paused.step()), 0, paused.tape());
        boolean stillWaits =
                game.scene().resume(stepAlone, DiceSource.pausing(), Policy.pausing()) instanceof Progress.Awaiting<S>;
        if (reopened.dropped().isEmpty() && stillWaits) {
            return game;
        }
        // What was given ahead was meant for rolls and questions that may never come.
        PlayerInput input = game.input();
        List<Object> ahead = Data.joined(input.dice(), Data.joined(paused.plan().choices(), input.choices()));
        List<Message> notices = reopened.notice().toJavaList();
        return game.withPaused(
                        new Paused<>(paused.plan().withChoices(List.of()), paused.played(), paused.tape()),
                        game.later(),
                        new PlayerInput(List.of(), false, List.of(), input.pause(), input.byHand()))
                .withNotices(ahead.isEmpty() ? notices : Data.joined(notices, List.of(SET_ASIDE.with(ahead))));
    }
}
