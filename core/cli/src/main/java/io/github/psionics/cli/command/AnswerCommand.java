package io.github.psionics.cli.command;

import io.github.psionics.BadInputException;
import io.github.psionics.Sheet;
import io.github.psionics.cli.report.DisputeReport;
import io.github.psionics.cli.report.OptionsReport;
import io.github.psionics.cli.report.PlayReport;
import io.github.psionics.cli.report.ScenarioReport;
import io.github.psionics.cli.shortform.ParsedScenario;
import io.github.psionics.cli.terminal.Page;
import io.github.psionics.cli.terminal.UserFiles;
import io.github.psionics.json.Answer;
import io.github.psionics.json.Batch;
import io.github.psionics.json.Json;
import io.github.psionics.play.Request;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;

/** The commands that answer one scenario at a time: {@code roll}, {@code replay}, {@code dispute}, {@code options} and {@code batch}. */
final class AnswerCommand {
    private AnswerCommand() {}

    static <S extends Sheet<S>> void run(Invocation call, Question<S> question) {
        if (question.gives(CommandOption.VIEWER) && call.has(CommandOption.SAVE)) {
            throw new BadInputException("--viewer and --save cannot be used together, since a saved game holds every"
                    + " side's numbers; run the command twice with the same --seed");
        }
        ParsedScenario<S> parsed = question.parse(call.ask(), List.of(), builder -> {});
        Answer<S> answer = parsed.scenario().answer(call.effort());
        save(call, answer);
        if (call.has(CommandOption.JSON)) {
            call.terminal().print(Json.compact(answer.toData()));
            return;
        }
        Page page = call.page();
        if (answer instanceof Answer.Disputed<S> disputed) {
            new DisputeReport<>(page, disputed).tell();
        } else if (answer instanceof Answer.Options<S> options) {
            new OptionsReport(page).tell(options);
        } else {
            new PlayReport(page).tell(answer);
        }
        if (answer instanceof Answer.Pending<S> pending) {
            CommandOption fallen = call.has(CommandOption.TOTALS) ? CommandOption.TOTALS : CommandOption.DICE;
            String option = (pending.request() instanceof Request.ForDice ? fallen : CommandOption.CHOICES).id();
            page.paragraph(call.value(CommandOption.SAVE)
                    .map(file -> call.wayOn(file) + " " + option + " ...")
                    .getOrElse("Add it to " + option + ", or keep the paused game with --save FILE."));
        }
        if (answer instanceof Answer.Advanced<S> play) {
            play.seed().forEach(seed -> page.paragraph("Seed: " + seed));
        }
        if (!(answer instanceof Answer.Viewed<S>)) {
            new ScenarioReport<>(parsed, List.of()).assumptions(page);
        }
        call.print(page.sources().lines());
    }

    static void save(Invocation call, Answer<?> answer) {
        if (answer instanceof Answer.Advanced<?> play) {
            call.value(CommandOption.SAVE)
                    .forEach(file -> UserFiles.replace(file, play.next().toJson()));
        }
    }

    static void batch(Invocation call) {
        call.requireWords(0, 1, "");
        try (InputStream in = call.open(
                call.words().isEmpty()
                        ? Invocation.STANDARD_INPUT
                        : call.words().get(0))) {
            Batch.of(call.systems()).serve(in, call.terminal().out());
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
