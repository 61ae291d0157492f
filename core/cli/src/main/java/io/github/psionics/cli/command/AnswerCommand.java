package io.github.psionics.cli.command;

import io.github.psionics.BadInputException;
import io.github.psionics.Sheet;
import io.github.psionics.cli.report.AdviceReport;
import io.github.psionics.cli.report.DisputeReport;
import io.github.psionics.cli.report.OptionsReport;
import io.github.psionics.cli.report.PlayReport;
import io.github.psionics.cli.report.ScenarioReport;
import io.github.psionics.cli.shortform.ParsedScenario;
import io.github.psionics.cli.terminal.Page;
import io.github.psionics.json.Answer;
import io.github.psionics.json.Batch;
import io.github.psionics.json.Json;
import io.github.psionics.play.Request;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Function;

/** The commands that answer one scenario at a time, with no table. */
final class AnswerCommand {
    private AnswerCommand() {}

    static <S extends Sheet<S>> void run(Invocation call, Question<S> question) {
        if (question.gives(CommandOption.VIEWER) && call.has(CommandOption.SHOW_SEED)) {
            throw new BadInputException("--viewer and --show-seed cannot be used together");
        }
        GameKeeper keeper = new GameKeeper(call, question);
        ParsedScenario<S> parsed = question.parse(call.ask(), List.of(), builder -> {});
        Answer<S> answer = parsed.scenario().answer(call.watchedEffort());
        if ((answer instanceof Answer.Viewed<S> viewed ? viewed.whole() : answer) instanceof Answer.Advanced<S> play) {
            keeper.keep(play);
        }
        if (call.has(CommandOption.JSON)) {
            call.terminal().print(Json.compact(answer.toData()));
            return;
        }
        Function<Boolean, Page> told = brief -> {
            Page page = tell(call, answer, brief);
            if (answer instanceof Answer.Advanced<S> play) {
                keeper.seedToShow(play).forEach(seed -> page.paragraph("Seed: " + seed));
            }
            if (!(answer instanceof Answer.Viewed<S>)) {
                new ScenarioReport<>(parsed, List.of()).assumptions(page);
            }
            return page.sources();
        };
        Page page = told.apply(call.has(CommandOption.BRIEF));
        call.print(page.fits() ? page : told.apply(true));
    }

    private static <S extends Sheet<S>> Page tell(Invocation call, Answer<S> answer, boolean brief) {
        Page page = call.page();
        if (answer instanceof Answer.Disputed<S> disputed) {
            new DisputeReport<>(page, disputed).tell(brief);
        } else if (answer instanceof Answer.Advised<S> advised) {
            new AdviceReport(page).tell(advised);
        } else if (answer instanceof Answer.Options<S> options) {
            new OptionsReport(page).tell(options);
        } else {
            new PlayReport(page, brief).tell(answer);
        }
        if (answer instanceof Answer.Pending<S> pending) {
            CommandOption fallen = call.has(CommandOption.TOTALS) ? CommandOption.TOTALS : CommandOption.DICE;
            String option = (pending.request() instanceof Request.ForDice ? fallen : CommandOption.CHOICES).id();
            page.paragraph(call.value(CommandOption.SAVE)
                    .map(file -> call.wayOn(file) + " " + option + " ...")
                    .getOrElse("Add it to " + option + ", or keep the paused game with --save FILE."));
        }
        return page;
    }

    static void batch(Invocation call) {
        call.requireWords(0, 1, "");
        List<String> words = call.words();
        Batch batch = Batch.of(call.systems()).withEffort(call.effort());
        try (InputStream in = call.open(words.isEmpty() ? Invocation.STANDARD_INPUT : words.get(0))) {
            batch.serve(in, call.terminal().out());
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
