package io.github.psionics.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.psionics.BadInputException;
import io.github.psionics.cli.terminal.UserFiles;
import io.github.psionics.dice.SeededDice;
import io.github.psionics.json.Answer;
import io.github.psionics.json.CampaignLog;
import io.github.psionics.json.SavedGame;
import io.vavr.control.Option;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.stream.Stream;

/** Keeps what was played: the game in the file of {@code --save}, and each result in the log of {@code --log}. */
final class GameKeeper {
    private final Invocation call;
    private final Option<SaveTarget> target;
    private boolean afresh;

    GameKeeper(Invocation call, Question<?> question) {
        this.call = call;
        this.afresh = question.setsTheGame();
        this.target = SaveTarget.of(call);
        for (ScenarioFile file : question.source()) {
            boolean asks = file.reader().question().isDefined();
            target.forEach(
                    save -> save.hasRead(file, asks, "it is a scenario, whose question a saved game would lose"));
        }
        call.value(CommandOption.LOG).forEach(this::requireLog);
    }

    void keep(Answer.Advanced<?> play) {
        target.forEach(save -> save.write(play.next().toJson()));
        call.value(CommandOption.LOG).forEach(log -> append(log, play));
    }

    /** A seed foretells every later die, so that of a game that goes on is shown only when asked for. */
    Option<Long> seedToShow(Answer.Advanced<?> play) {
        return call.has(CommandOption.SHOW_SEED)
                ? play.next().generator().map(SeededDice::seed)
                : play.seed().filter(seed -> target.isEmpty());
    }

    private void requireLog(String name) {
        Path file = UserFiles.writable(name).normalize();
        boolean taken = call.value(CommandOption.SAVE)
                .exists(save -> UserFiles.writable(save).normalize().equals(file));
        Function<Stream<String>, Boolean> startsALog = lines -> lines.limit(1).allMatch(CampaignLog::isStart);
        if (taken || (Files.exists(file) && !UserFiles.readLines(name, UserFiles.open(name), startsALog))) {
            throw new BadInputException(name + " is not a campaign log, so nothing was added to it")
                    .at(CommandOption.LOG.id());
        }
    }

    /** An editor may have dropped the last line break, or a kill cut the last line short. */
    private static boolean endsInMidLine(String name) throws IOException {
        try (FileChannel log = FileChannel.open(UserFiles.path(name))) {
            ByteBuffer last = ByteBuffer.allocate(1);
            return log.size() > 0 && log.read(last, log.size() - 1) == 1 && last.get(0) != '\n';
        }
    }

    private void append(String name, Answer.Advanced<?> play) {
        SavedGame<?> game = play.scenario().game();
        // A log holds every sheet, so a new one is as private as the game.
        try (FileChannel log =
                UserFiles.appending(name, call.value(CommandOption.SAVE).getOrElse(name))) {
            boolean startsAFight = game.fight().isDefined()
                    && game.scene().fight().isEmpty()
                    && !play.results().isEmpty();
            StringBuilder text = new StringBuilder(endsInMidLine(name) ? "\n" : "");
            if (log.size() == 0 || afresh || startsAFight) {
                text.append(CampaignLog.start(game)).append('\n');
            }
            afresh = false;
            play.results()
                    .forEach(result -> text.append(CampaignLog.line(result)).append('\n'));
            Channels.newOutputStream(log).write(text.toString().getBytes(UTF_8));
        } catch (IOException error) {
            throw UserFiles.failure("write", name, error);
        }
    }
}
