package io.github.psionics.testkit;

import io.github.psionics.Action;
import io.github.psionics.Plan;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.field.ActionData;
import io.github.psionics.json.SavedGame;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Paused;
import io.github.psionics.play.Policy;
import io.github.psionics.play.Progress;
import io.github.psionics.play.ScriptedDice;
import io.github.psionics.play.Tape;
import java.util.ArrayList;
import java.util.List;

/** What must hold of every move, however its dice arrive. */
final class PlayLaws {
    // Each pause runs the rule again from its start.
    private static final int MOST_PAUSES = 40;

    private PlayLaws() {}

    /** Leaves the scene's rulings out, so that results under different ones can be compared. */
    static <S extends Sheet<S>> List<Object> gist(Result<S> result) {
        return List.of(
                result.outcome(),
                result.values(),
                result.scene().inCombat(),
                result.scene().names().stream().map(result::sheet).toList(),
                result.faces(),
                result.costs());
    }

    static <S extends Sheet<S>> void rulesArePure(Move<S> move) {
        Result<S> first = move.roll();
        Result<S> second = move.roll();
        move.require(
                gist(first).equals(gist(second))
                        && first.scene().hashCode() == second.scene().hashCode(),
                "the same dice gave two results, or sheets lack equals and hashCode");
    }

    static <S extends Sheet<S>> void resultsReplay(Move<S> move) {
        Result<S> rolled = move.roll();
        Plan<S> plan = Plan.of(move.action());
        Progress<S> byFaces = move.scene().play(plan, ScriptedDice.faces(rolled.faces()), move.policy());
        move.require(endsAs(byFaces, rolled), "replaying the faces gave another result");
        Progress<S> byTape =
                move.scene().resume(new Paused<>(plan, 0, rolled.tape()), DiceSource.pausing(), Policy.pausing());
        move.require(endsAs(byTape, rolled), "replaying the tape gave another result");
    }

    /** Answers one face or choice at a time, and saves and loads the game at one of the pauses. */
    static <S extends Sheet<S>> void playCanPauseAnywhere(Move<S> move) {
        Result<S> rolled = move.roll();
        List<Object> answers = new ArrayList<>();
        for (Tape.Entry entry : rolled.tape().entries()) {
            answers.addAll(
                    entry instanceof Tape.Rolled roll ? roll.faces() : List.of(((Tape.Answered) entry).answer()));
        }
        if (answers.size() > MOST_PAUSES) {
            return;
        }
        Progress<S> progress = move.scene().begin(move.action(), DiceSource.pausing());
        for (int given = 0; given < answers.size(); given++) {
            if (given == answers.size() / 2) {
                progress = reloaded(SavedGame.of(progress)).resume(DiceSource.pausing(), Policy.pausing());
            }
            move.require(progress instanceof Progress.Awaiting, "pausing at every die asked for less than rolling did");
            Progress.Awaiting<S> awaiting = (Progress.Awaiting<S>) progress;
            ResultLaws.requireFilled(move, awaiting.request().prompt());
            progress = answers.get(given) instanceof Integer face
                    ? awaiting.answer(face)
                    : awaiting.answer((String) answers.get(given));
        }
        move.require(endsAs(progress, rolled), "pausing at every die gave another result");
    }

    static <S extends Sheet<S>> void scenesSurviveJson(Move<S> move) {
        Result<S> rolled = move.roll();
        for (Scene<S> scene : List.of(move.scene(), rolled.scene())) {
            Scene<S> loaded = reloaded(SavedGame.of(scene)).scene();
            move.require(loaded.equals(scene), () -> "saving changed " + scene + "\n into " + loaded);
        }
        Action<S> action = ActionData.read(ActionData.write(move.action(), move.rules()), move.rules());
        Result<S> playedOn = move.then(reloaded(SavedGame.of(move.scene())).scene(), action);
        move.require(gist(playedOn).equals(gist(rolled)), "the saved game played on differently");
    }

    private static <S extends Sheet<S>> SavedGame<S> reloaded(SavedGame<S> game) {
        return SavedGame.read(game.toJson(), game.scene().rulebook());
    }

    private static <S extends Sheet<S>> boolean endsAs(Progress<S> progress, Result<S> expected) {
        return progress instanceof Progress.Done<S> done && gist(done.result()).equals(gist(expected));
    }
}
