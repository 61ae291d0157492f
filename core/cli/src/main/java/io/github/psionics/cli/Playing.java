package io.github.psionics.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.psionics.BadInputException;
import io.github.psionics.Result;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.field.Names;
import io.github.psionics.json.Answer;
import io.github.psionics.json.Ask;
import io.github.psionics.json.Scenario;
import io.github.psionics.play.Request;
import io.github.psionics.text.Explanation;
import io.vavr.control.Option;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The {@code play} command. Each reply goes to the paused game as a new scenario, so a bad one loses nothing. */
final class Playing<S extends Sheet<S>> {
    private final Call call;
    private final Posed<S> posed;
    private final Rulebook<S> rules;
    private final BufferedReader replies;
    // How many lines of the unfinished step have been shown; negative until its title has.
    private int shown = -1;

    private Playing(Call call, Posed<S> posed) {
        this.call = call;
        this.posed = posed;
        this.rules = posed.scenario().scene().rulebook();
        this.replies = new BufferedReader(new InputStreamReader(call.terminal().in(), UTF_8));
    }

    static void run(Call call) {
        if (call.arguments().words().indexOf(Call.STANDARD_INPUT) == 0) {
            throw new BadInputException("play reads replies from standard input, so its scenario must be a file");
        }
        Question question = new Question(call);
        Map<String, Object> data = question.data(Ask.REPLAY, List.of());
        if (Assignment.get(data, Switch.BY_HAND.key()).isDefined()) {
            Assignment.put(data, "ask", Names.of(Ask.ROLL));
        }
        Assignment.remove(data, Switch.VIEWER.key());
        Assignment.put(data, Switch.PAUSE.key(), true);
        if (Assignment.get(data, Switch.SEED.key()).isDefined()
                || Assignment.get(data, "generator").isEmpty()) {
            long seed = Question.seed(data);
            Assignment.remove(data, Switch.SEED.key());
            Assignment.put(data, "generator", Map.of("seed", seed, "position", 0L));
        }
        new Playing<>(call, question.pose(data)).play();
    }

    private void play() {
        Option<Answer<S>> answer = Option.some(posed.scenario().answer());
        Page opening = Page.of(call);
        opening.paragraph("Reply to a roll with what fell, or with 'roll' to have it rolled for you (seed "
                + posed.scenario().game().generator().get().seed() + "). 'quit' stops.");
        posed.tellAssumptions(opening, List.of());
        call.print(opening.lines());
        while (answer.isDefined()) {
            Answer<S> now = answer.get();
            // Saving after every reply keeps the game even if the process is killed.
            call.arguments()
                    .value(Switch.SAVE)
                    .forEach(
                            file -> Disk.replace(file, Answering.next(now).get().toJson()));
            show(now);
            answer = now instanceof Answer.Pending<S> pending ? ask(pending) : Option.none();
        }
    }

    private void show(Answer<S> answer) {
        if (answer instanceof Answer.Played<S> played) {
            played.results().forEach(this::show);
            if (Assignment.get(posed.given(), Switch.OF.key()).isDefined()) {
                call.print(List.of("", "Values: " + Figures.pairs(played.values())));
            }
        } else if (answer instanceof Answer.Pending<S> pending) {
            pending.results().forEach(this::show);
            show(Narration.title(pending.next()), pending.soFar());
        }
    }

    private void show(Result<S> result) {
        show(Narration.title(result.action()), result.explain());
        Page page = Page.of(call);
        new Narration(page).changes(result.changes());
        call.print(page.lines());
        call.terminal().print(result.summary().toString());
        shown = -1;
    }

    private void show(String title, Explanation soFar) {
        if (shown < 0) {
            call.print(List.of("", title));
        }
        Page page = Page.of(call);
        soFar.lines().stream().skip(Math.max(0, shown)).forEach(page::item);
        call.print(page.lines());
        shown = soFar.lines().size();
    }

    private Option<Answer<S>> ask(Answer.Pending<S> pending) {
        while (true) {
            call.terminal()
                    .prompt("? " + Narration.describe(pending.request())
                            + (pending.request() instanceof Request.ForDice ? " (faces, total N, or roll)" : ""));
            String reply = readReply();
            if (reply == null || Names.fold(reply).equals("quit")) {
                call.print(List.of(
                        "",
                        call.arguments()
                                .value(Switch.SAVE)
                                .map(file -> "Paused. " + call.wayOn(file))
                                .getOrElse("Stopped. To keep a paused game, play with --save FILE.")));
                return Option.none();
            }
            try {
                Map<String, Object> data = Reply.to(pending.request(), reply.strip(), pending.next());
                data.put("ask", Names.of(posed.scenario().ask()));
                Assignment.get(posed.given(), Switch.OF.key()).forEach(of -> data.put(Switch.OF.key(), of));
                return Option.some(Scenario.fromData(data, rules).answer());
            } catch (BadInputException error) {
                call.terminal().print("! " + error.problem());
            }
        }
    }

    private @Nullable String readReply() {
        try {
            return replies.readLine();
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
