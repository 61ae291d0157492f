package io.github.psionics.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.cli.report.PlayReport;
import io.github.psionics.cli.report.ScenarioReport;
import io.github.psionics.cli.shortform.ParsedScenario;
import io.github.psionics.cli.terminal.Columns;
import io.github.psionics.cli.terminal.Page;
import io.github.psionics.dice.Dice;
import io.github.psionics.json.Answer;
import io.github.psionics.json.Ask;
import io.github.psionics.json.Scenario;
import io.github.psionics.json.data.Members;
import io.github.psionics.json.scenario.ScenarioRunner;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Typed;
import io.github.psionics.plain.TypedRoll;
import io.github.psionics.play.Request;
import io.github.psionics.text.Explanation;
import io.vavr.control.Option;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** The {@code play} command. Each reply goes to the paused game as a new scenario, so a bad one loses nothing. */
final class PlayCommand<S extends Sheet<S>> {

    private static final int MOST_OPTIONS_IN_A_LINE = 3;

    private final Invocation call;
    private final ParsedScenario<S> parsed;
    private final GameKeeper keeper;
    private final Iterator<String> replies;
    private final Page page = new Page(false);
    private final PlayReport report = new PlayReport(page, true);
    // How many lines of the unfinished step have been shown; negative until its title has.
    private int shown = -1;

    private PlayCommand(Invocation call, Question<S> question) {
        this.call = call;
        this.keeper = new GameKeeper(call, question);
        Ask ask = question.gives(CommandOption.BY_HAND) ? Ask.ROLL : Ask.REPLAY;
        this.parsed = question.parse(
                ask, List.of(), builder -> builder.viewer(Optional.empty()).pause(true));
        BufferedReader in =
                new BufferedReader(new InputStreamReader(call.terminal().in(), UTF_8));
        this.replies = in.lines().iterator();
    }

    static void run(Invocation call) {
        if (call.words().indexOf(Invocation.STANDARD_INPUT) == 0) {
            throw new BadInputException("play reads replies from standard input, so its scenario must be a file");
        }
        new PlayCommand<>(call, Question.of(call)).play();
    }

    /** A game that was saved with some rolling by hand goes on so, and in a fight those are its players. */
    private Answer<S> begin(Scenario<S> given) {
        Scenario.Builder<S> first = given.toBuilder();
        List<String> players = given.game()
                .fight()
                .map(fight -> fight.playersIn(given.scene()))
                .getOrElse(List.of());
        List<String> byHand = given.byHand().isEmpty() ? players : given.byHand();
        if (!byHand.isEmpty() && given.dice().isEmpty() && given.totals().isEmpty()) {
            first.ask(Ask.ROLL).byHand(byHand);
        }
        if (given.seed().isEmpty() && given.game().generator().isEmpty()) {
            first.seed(ScenarioRunner.anySeed());
        }
        return first.build().answer(call.watchedEffort());
    }

    private void play() {
        Option<Answer<S>> answer = Option.some(begin(parsed.scenario()));
        page.paragraph("Reply to a roll with what fell, or with 'roll' to have it rolled for you. 'quit' stops.");
        new ScenarioReport<>(parsed, List.of()).assumptions(page);
        if (call.has(CommandOption.SHOW_SEED)) {
            keeper.seedToShow((Answer.Advanced<S>) answer.get()).forEach(seed -> page.paragraph("Seed: " + seed));
        }
        call.print(page);
        while (answer.getOrNull() instanceof Answer.Advanced<S> now) {
            // Saving after every reply keeps the game even if the process is killed.
            keeper.keep(now);
            now.results().forEach(this::showFinished);
            if (now instanceof Answer.Played<S> played) {
                report.ending(played);
                call.print(page);
                return;
            }
            showPending((Answer.Pending<S>) now);
            answer = ask((Answer.Pending<S>) now);
        }
        call.print(page.gap());
        call.terminal()
                .print(call.value(CommandOption.SAVE)
                        .map(file -> "Paused. " + call.wayOn(file))
                        .getOrElse("Stopped. To keep a paused game, play with --save FILE."));
    }

    /** In a fight, a step for which nothing was asked is told in a few lines. */
    private void showFinished(Result<S> result) {
        if (shown < 0 && result.fight().isDefined()) {
            report.step(result);
            return;
        }
        showNewLines(result.action(), result.explain());
        report.changes(result.changes());
        call.print(page);
        call.terminal().print(result.summary().toString());
        shown = -1;
    }

    private void showPending(Answer.Pending<S> pending) {
        boolean betweenActions = PlayReport.isTheFightsOwn(pending.action());
        String actor =
                betweenActions ? pending.request().who() : pending.action().actor();
        Scene<S> scene = pending.next().scene();
        scene.fight()
                .filter(fight -> fight.order().contains(actor))
                .forEach(fight -> report.openRound(fight.roundOf(actor)));
        if (!betweenActions) {
            showNewLines(pending.action(), pending.soFar());
        } else if (scene.fight().isDefined()) {
            page.gap();
            report.standings(scene);
        }
    }

    private void showNewLines(Action<S> action, Explanation soFar) {
        if (shown < 0) {
            page.heading(PlayReport.title(action));
        }
        soFar.lines().stream().skip(Math.max(0, shown)).forEach(page::item);
        shown = soFar.lines().size();
    }

    /** Asks until a reply fits. Returns nothing if the players quit. */
    private Option<Answer<S>> ask(Answer.Pending<S> pending) {
        Request request = pending.request();
        List<String> menu = List.of();
        String prompt =
                PlayReport.describe(request) + (request instanceof Request.ForDice ? " (faces, total N, or roll)" : "");
        if (request instanceof Request.ForChoice choice && needsAMenu(choice.options())) {
            menu = choice.options();
            prompt = choice.prompt() + " (a number or a name; the default is " + choice.fallback() + ")";
        }
        Columns numbered = new Columns().numbers(0, 1);
        for (int index = 0; index < menu.size(); index++) {
            numbered.add(String.valueOf(index + 1), menu.get(index));
        }
        call.print(page.table(numbered));
        while (true) {
            call.terminal().prompt("? " + prompt);
            String reply = replies.hasNext() ? Names.fold(replies.next()) : "quit";
            if (reply.equals("quit")) {
                return Option.none();
            }
            try {
                Scenario<S> last = pending.scenario();
                Scenario.Builder<S> next =
                        Scenario.builder(last.ask(), pending.next()).of(last.of());
                return Option.some(replied(next, request, menu, reply).build().answer(call.watchedEffort()));
            } catch (BadInputException error) {
                call.terminal().print("! " + error.problem());
            }
        }
    }

    private static boolean needsAMenu(List<String> options) {
        return options.size() > MOST_OPTIONS_IN_A_LINE && options.stream().noneMatch(option -> option.matches("\\d+"));
    }

    private Scenario.Builder<S> replied(Scenario.Builder<S> next, Request request, List<String> menu, String reply) {
        if (!menu.isEmpty() && reply.matches("\\d+")) {
            return next.addChoices(menu.get(Members.whole(1, menu.size()).read(new Typed(reply)) - 1));
        } else if (request instanceof Request.ForChoice choice) {
            return next.addChoices(reply.isEmpty() ? choice.fallback() : Names.pick("answer", reply, choice.options()));
        }
        TypedRoll given = TypedRoll.parse(reply.isEmpty() ? "roll" : reply);
        Dice missing = ((Request.ForDice) request).missing();
        if (given.numbers().isEmpty()) {
            return next.rollForMe(true);
        } else if (given.isTotal()) {
            return next.totals(given.numbers());
        } else if (given.numbers().size() != missing.count()) {
            throw new BadInputException("give a face for each die of " + missing + ", or 'total N', 'roll' or 'quit'");
        }
        return next.dice(given.numbers());
    }
}
