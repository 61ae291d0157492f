package io.github.psionics.cli;

import io.github.psionics.BadInputException;
import io.github.psionics.Sheet;
import io.github.psionics.json.Answer;
import io.github.psionics.json.Ask;
import io.github.psionics.json.Json;
import io.github.psionics.json.SavedGame;
import io.github.psionics.play.Request;
import io.vavr.control.Option;
import java.util.List;

/** The commands that answer one scenario: {@code roll}, {@code replay}, {@code dispute} and {@code options}. */
final class Answering {
    private Answering() {}

    static void run(Call call) {
        if (call.has(Switch.VIEWER) && call.has(Switch.SAVE)) {
            throw new BadInputException("--viewer and --save cannot be used together, since a saved game holds every"
                    + " side's numbers; run the command twice with the same --seed");
        }
        Question question = new Question(call);
        answer(call, question.pose(question.data(Ask.valueOf(call.command().name()), List.of())));
    }

    private static <S extends Sheet<S>> void answer(Call call, Posed<S> posed) {
        Answer<S> answer = posed.scenario().answer(call.effort());
        for (String file : call.arguments().value(Switch.SAVE)) {
            Disk.replace(
                    file,
                    next(answer)
                            .getOrElseThrow(() -> new BadInputException("a player's view cannot be saved"))
                            .toJson());
        }
        if (call.has(Switch.JSON)) {
            call.terminal().print(Json.compact(answer.toData()));
            return;
        }
        Page page = Page.of(call);
        if (answer instanceof Answer.Viewed<S> viewed) {
            new Narration(page).views(viewed);
            call.print(page.sources().lines());
            return;
        }
        if (answer instanceof Answer.Disputed<S> disputed) {
            new Hearing<>(page, disputed).tell();
        } else if (answer instanceof Answer.Options<S> options) {
            new Menu(page).tell(options);
        } else {
            play(page, answer, posed, call);
        }
        posed.tellAssumptions(page, List.of());
        call.print(page.sources().lines());
    }

    static <S extends Sheet<S>> Option<SavedGame<S>> next(Answer<S> answer) {
        if (answer instanceof Answer.Played<S> played) {
            return Option.some(played.next());
        }
        return answer instanceof Answer.Pending<S> pending ? Option.some(pending.next()) : Option.none();
    }

    private static <S extends Sheet<S>> void play(Page page, Answer<S> answer, Posed<S> posed, Call call) {
        Narration narration = new Narration(page);
        Option<Long> seed = Option.none();
        if (answer instanceof Answer.Played<S> played) {
            narration.finished(played.results());
            if (Assignment.get(posed.given(), Switch.OF.key()).isDefined()) {
                page.paragraph("Values: " + Figures.pairs(played.values()));
            }
            seed = played.seed();
        } else if (answer instanceof Answer.Pending<S> pending) {
            pending.results().forEach(narration::step);
            narration.unfinished(Narration.title(pending.next()), pending.soFar(), pending.request());
            Switch fallen = call.has(Switch.TOTALS) ? Switch.TOTALS : Switch.DICE;
            String option = (pending.request() instanceof Request.ForDice ? fallen : Switch.CHOICES).id();
            page.paragraph(call.arguments()
                    .value(Switch.SAVE)
                    .map(file -> call.wayOn(file) + " " + option + " ...")
                    .getOrElse("Add it to " + option + ", or keep the paused game with --save FILE."));
            seed = pending.seed();
        }
        seed.forEach(number -> page.paragraph("Seed: " + number));
    }
}
