package io.github.psionics.cli.command;

import io.github.psionics.BadInputException;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.cli.report.PlayReport;
import io.github.psionics.cli.shortform.CommaList;
import io.github.psionics.cli.terminal.Page;
import io.github.psionics.cli.terminal.UserFiles;
import io.github.psionics.json.CampaignLog;
import io.github.psionics.json.SavedGame;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Key;
import io.github.psionics.json.scenario.ScenarioReader;
import io.github.psionics.plain.Names;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.PlayerView;
import io.github.psionics.play.Policy;
import io.github.psionics.play.Progress;
import io.github.psionics.play.SheetWords;
import io.vavr.control.Option;
import java.util.List;

/** The commands that read what play has left: {@code show} for a saved game, and {@code check} for a campaign log. */
final class GameCommands {
    private GameCommands() {}

    static void show(Invocation call) {
        call.requireWords(1, Integer.MAX_VALUE, "name a saved game");
        ScenarioReader file = ScenarioFile.read(call.words().get(0), call).reader();
        show(call, file.game(file.system(call.systems()), file.written(Key.SETTINGS)));
    }

    private static <S extends Sheet<S>> void show(Invocation call, SavedGame<S> game) {
        Option<Progress.Awaiting<S>> waiting = game.paused()
                .flatMap(paused -> game.scene()
                        .resume(paused, DiceSource.pausing(), Policy.pausing())
                        .fold(done -> Option.none(), Option::some));
        // A paused step of a fight has opened its actor's turn, and perhaps a round, which its scene does not hold yet.
        Option<String> acting = waiting.filter(step -> game.scene().fight().isDefined())
                .map(step -> step.action().actor())
                .filter(game.scene()::has);
        Scene<S> scene = acting.map(game.scene()::withTurn).getOrElse(game.scene());
        boolean forPlayers = call.has(CommandOption.VIEWER);
        List<String> typed = call.words().subList(1, call.words().size());
        if (forPlayers && (!typed.isEmpty() || call.has(CommandOption.SHOW_SEED))) {
            throw new BadInputException("--viewer shows its own creatures, and no others and no seed");
        }
        List<String> asked = forPlayers
                ? new CommaList(scene.names()).split(String.join(",", call.all(CommandOption.VIEWER)))
                : typed;
        List<String> names = asked.isEmpty() && !forPlayers
                ? scene.names()
                : Data.each(asked, name -> Names.pick("creature", name, scene.names()));
        Option<Integer> round =
                scene.fight().map(fight -> acting.map(fight::roundOf).getOrElse(fight.round()));
        Page page = call.page()
                .paragraph(scene.rulebook().id()
                        + (scene.inCombat() ? ", in combat" : "")
                        + round.map(number -> ", round " + number).getOrElse(""));
        names.forEach(name ->
                page.account((forPlayers ? SheetWords.forItsPlayer(scene, name) : SheetWords.of(scene, name)).lines()));
        for (Progress.Awaiting<S> awaiting : waiting) {
            PlayerView view = forPlayers ? awaiting.viewFor(names.toArray(String[]::new)) : awaiting.viewForGm();
            new PlayReport(page, true).view(view);
        }
        if (!forPlayers) {
            game.notices().forEach(page::paragraph);
        }
        game.generator()
                .filter(dice -> call.has(CommandOption.SHOW_SEED))
                .forEach(dice -> page.paragraph("Seed: " + dice.seed()));
        call.print(page);
    }

    static void check(Invocation call) {
        call.requireWords(1, 1, "name a campaign log");
        String name = call.words().get(0);
        CampaignLog.Report report =
                UserFiles.readLines(name, call.open(name), lines -> CampaignLog.check(lines, call.systems()));
        for (CampaignLog.Mismatch mismatch : report.mismatch()) {
            throw new BadInputException(name + ": " + mismatch);
        }
        call.terminal().print("Every line follows from the one before. Steps replayed: " + report.steps() + ".");
        report.restarts().forEach(line -> call.terminal().print("Line " + line + " sets the game afresh."));
    }
}
