package io.github.psionics.cli.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.psionics.BadInputException;
import io.github.psionics.Result;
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
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Key;
import io.github.psionics.json.scenario.ScenarioReader;
import io.github.psionics.json.scenario.ScenarioRunner;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import io.github.psionics.plain.Typed;
import io.github.psionics.play.Request;
import io.github.psionics.text.Explanation;
import io.vavr.control.Option;
import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** The {@code play} command. Each reply goes to the paused game as a new scenario, so a bad one loses nothing. */
final class PlayCommand<S extends Sheet<S>> {
    private static final String TOTAL = "total";
    private static final int MOST_OPTIONS_IN_A_LINE = 3;

    private final Invocation call;
    private final ParsedScenario<S> parsed;
    private final GameKeeper keeper;
    private final Iterator<String> replies;
    // How many lines of the unfinished step have been shown; negative until its title has.
    private int shown = -1;
    private int round;

    private PlayCommand(Invocation call, Question<S> question) {
        this.call = call;
        this.keeper = new GameKeeper(call, question);
        this.parsed = question.parse(
                question.gives(CommandOption.BY_HAND) ? Ask.ROLL : Ask.REPLAY,
                List.of(),
                builder -> builder.viewer(Optional.empty()).pause(true));
        this.replies = new BufferedReader(new InputStreamReader(call.terminal().in(), UTF_8))
                .lines()
                .iterator();
    }

    static void run(Invocation call) {
        if (call.words().indexOf(Invocation.STANDARD_INPUT) == 0) {
            throw new BadInputException("play reads replies from standard input, so its scenario must be a file");
        }
        new PlayCommand<>(call, Question.of(call)).play();
    }

    /** A game that was saved with some rolling by hand goes on so, and in a fight those are its players. */
    private static <S extends Sheet<S>> Scenario<S> withOwnDice(Scenario<S> scenario) {
        List<String> byHand = !scenario.byHand().isEmpty()
                ? scenario.byHand()
                : scenario.game()
                        .fight()
                        .toJavaStream()
                        .flatMap(fight -> fight.players().stream()
                                .flatMap(who ->
                                        Names.<String>find(who, fight.sides().keySet())
                                                .map(fight.sides()::get)
                                                .getOrElse(List.of(who))
                                                .stream()))
                        .toList();
        return byHand.isEmpty() || scenario.dice().size() + scenario.totals().size() > 0
                ? scenario
                : scenario.toBuilder().ask(Ask.ROLL).byHand(byHand).build();
    }

    private void play() {
        Scenario<S> first = withOwnDice(parsed.scenario());
        boolean picksASeed = first.seed().isEmpty() && first.game().generator().isEmpty();
        Option<Answer<S>> answer = Option.some(
                (picksASeed ? first.toBuilder().seed(ScenarioRunner.anySeed()).build() : first).answer(call.effort()));
        Page opening = call.page()
                .paragraph("Reply to a roll with what fell, or with 'roll' to have it rolled for you. 'quit' stops.");
        new ScenarioReport<>(parsed, List.of()).assumptions(opening);
        if (call.has(CommandOption.SHOW_SEED)) {
            keeper.seedToShow((Answer.Advanced<S>) answer.get()).forEach(seed -> opening.paragraph("Seed: " + seed));
        }
        call.print(opening.lines());
        while (answer.getOrNull() instanceof Answer.Advanced<S> now) {
            // Saving after every reply keeps the game even if the process is killed.
            keeper.keep(now);
            now.results().forEach(this::show);
            answer = Option.none();
            if (now instanceof Answer.Pending<S> pending) {
                tell(false, report -> round = report.openRound(PlayReport.roundOf(pending), round));
                if (PlayReport.isTheFightsOwn(pending.action())) {
                    tell(false, report -> report.standings(pending.next().scene()));
                } else {
                    show(PlayReport.title(pending.action()), pending.soFar());
                }
                answer = ask(pending);
            } else if (now instanceof Answer.Played<S> played) {
                tell(false, report -> report.ending(played));
            }
        }
    }

    private void tell(boolean brief, Consumer<PlayReport> telling) {
        Page page = call.page();
        telling.accept(new PlayReport(page, brief));
        call.print(page.lines().isEmpty() ? List.of() : Data.joined(List.of(""), page.lines()));
    }

    /** In a fight, a step for which nothing was asked is told in a few lines. */
    private void show(Result<S> result) {
        if (shown < 0 && result.fight().isDefined()) {
            tell(true, report -> {
                round = report.openRound(PlayReport.roundOf(result), round);
                report.step(result);
            });
            return;
        }
        show(PlayReport.title(result.action()), result.explain());
        Page page = call.page();
        new PlayReport(page, false).changes(result.changes());
        call.print(page.lines());
        call.terminal().print(result.summary().toString());
        shown = -1;
    }

    private void show(String title, Explanation soFar) {
        if (shown < 0) {
            call.print(List.of("", title));
        }
        Page page = call.page();
        soFar.lines().stream().skip(Math.max(0, shown)).forEach(page::item);
        call.print(page.lines());
        shown = soFar.lines().size();
    }

    private Option<Answer<S>> ask(Answer.Pending<S> pending) {
        Request request = pending.request();
        List<String> menu = menuOf(request);
        Columns numbered = new Columns().numbers(0, 1);
        IntStream.range(0, menu.size()).forEach(index -> numbered.add(String.valueOf(index + 1), menu.get(index)));
        call.print(numbered.lines());
        while (true) {
            call.terminal()
                    .prompt("? "
                            + (request instanceof Request.ForChoice choice && !menu.isEmpty()
                                    ? choice.prompt() + " (a number or a name; the default is " + choice.fallback()
                                            + ")"
                                    : PlayReport.describe(request))
                            + (request instanceof Request.ForDice ? " (faces, total N, or roll)" : ""));
            String reply = replies.hasNext() ? Names.fold(replies.next()) : "quit";
            if (reply.equals("quit")) {
                call.print(List.of(
                        "",
                        call.value(CommandOption.SAVE)
                                .map(file -> "Paused. " + call.wayOn(file))
                                .getOrElse("Stopped. To keep a paused game, play with --save FILE.")));
                return Option.none();
            }
            try {
                Scenario.Builder<S> next = Scenario.builder(pending.scenario().ask(), pending.next())
                        .of(pending.scenario().of());
                return Option.some(replied(next, request, reply).build().answer(call.effort()));
            } catch (BadInputException error) {
                call.terminal().print("! " + error.problem());
            }
        }
    }

    /** Returns the options that are to be numbered: those of a long list, unless they are numbers themselves. */
    private static List<String> menuOf(Request request) {
        return request instanceof Request.ForChoice choice
                        && choice.options().size() > MOST_OPTIONS_IN_A_LINE
                        && choice.options().stream().noneMatch(option -> option.matches("\\d+"))
                ? choice.options()
                : List.of();
    }

    private Scenario.Builder<S> replied(Scenario.Builder<S> next, Request request, String reply) {
        if (request instanceof Request.ForChoice choice) {
            List<String> menu = menuOf(request);
            if (!menu.isEmpty() && reply.matches("\\d+")) {
                return next.addChoices(menu.get((int) Plain.whole(new Typed(reply), 1, menu.size()) - 1));
            }
            return next.addChoices(reply.isEmpty() ? choice.fallback() : Names.pick("answer", reply, choice.options()));
        } else if (reply.isEmpty() || reply.equals("roll")) {
            return next.rollForMe(true);
        } else if (reply.startsWith(TOTAL)) {
            return ScenarioReader.set(next, Key.TOTALS, List.of(new Typed(reply.substring(TOTAL.length()))));
        }
        Dice missing = ((Request.ForDice) request).missing();
        if (CommandOption.numbers(reply).size() != missing.count()) {
            throw new BadInputException("give a face for each die of " + missing + ", or 'total N', 'roll' or 'quit'");
        }
        return ScenarioReader.set(next, Key.DICE, CommandOption.numbers(reply));
    }
}
