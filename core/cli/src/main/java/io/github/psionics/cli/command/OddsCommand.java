package io.github.psionics.cli.command;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.LimitException;
import io.github.psionics.Limits;
import io.github.psionics.Sheet;
import io.github.psionics.cli.chart.Plot;
import io.github.psionics.cli.report.OddsReport;
import io.github.psionics.cli.report.ScenarioReport;
import io.github.psionics.cli.shortform.Axis;
import io.github.psionics.cli.shortform.ParsedScenario;
import io.github.psionics.cli.terminal.DataText;
import io.github.psionics.cli.terminal.Page;
import io.github.psionics.field.Shape;
import io.github.psionics.fight.Fight;
import io.github.psionics.json.Answer;
import io.github.psionics.json.Ask;
import io.github.psionics.json.Json;
import io.github.psionics.json.NamedCondition;
import io.github.psionics.json.Scenario;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Members;
import io.github.psionics.odds.Condition;
import io.github.psionics.plain.Plain;
import io.github.psionics.play.DiceSource;
import io.github.psionics.play.Progress;
import io.github.psionics.rule.Refusal;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.Function;

/** The commands that give chances, at one point or over the axes of {@code --vary}. */
final class OddsCommand<S extends Sheet<S>> {
    private static final long USUAL_TRIALS = 100_000;
    // Half a point needs a twenty-fifth of the trials that a tenth of a point does.
    private static final double WITHIN_IN_A_TABLE = 0.005;

    private final Invocation call;
    private final Question<S> question;
    private final List<Axis> axes;
    private final Map<String, List<String>> refusedAt = new LinkedHashMap<>();
    // Every cell of a simulated table uses the seed of the first.
    private Option<Long> seed = Option.none();
    private boolean pastExactOdds;

    OddsCommand(Invocation call, Question<S> question) {
        Limits.require(call.all(CommandOption.VARY).size(), 2, "axes for --vary");
        call.value(CommandOption.CHART).forEach(Plot::check);
        if (call.has(CommandOption.JSON) && call.has(CommandOption.CHART)) {
            throw new BadInputException("--json and --chart cannot be used together");
        }
        this.call = call;
        this.question = question;
        Function<String, Axis> axis = text -> Axis.parse(text, question.system(), question.lists());
        this.axes = Members.at(CommandOption.VARY, () -> Data.each(call.all(CommandOption.VARY), axis));
        if (axes.size() == 2
                && axes.get(0).points().get(0).word().sets(axes.get(1).key())) {
            throw Plain.twice(axes.get(1).key()).at(CommandOption.VARY.id());
        }
    }

    void run() {
        List<List<Axis.Point>> grid = Axis.grid(axes);
        if (call.has(CommandOption.JSON)) {
            grid.forEach(this::printJson);
            return;
        }
        List<Answer.Predicted<S>> answers = new ArrayList<>();
        DoubleConsumer progress = call.terminal().progress("of the table");
        for (List<Axis.Point> points : grid) {
            try {
                answers.add(odds(points));
            } catch (BadInputException error) {
                throw points.isEmpty()
                        ? error
                        : new BadInputException("at " + DataText.of(points) + ", " + error.getMessage());
            }
            progress.accept((double) answers.size() / grid.size());
        }
        show(OddsReport.of(axes, answers), new ScenarioReport<>(parse(grid.get(0)), axes));
    }

    private ParsedScenario<S> parse(List<Axis.Point> points) {
        return question.parse(call.ask(), points, builder -> {
            seed.forEach(builder::seed);
            if (!question.gives(CommandOption.TRIALS)) {
                builder.trials(USUAL_TRIALS);
            }
            if (!axes.isEmpty() && !question.gives(CommandOption.WITHIN)) {
                builder.within(WITHIN_IN_A_TABLE);
            }
        });
    }

    private Answer.Predicted<S> answer(Scenario<S> scenario) {
        Answer<S> answer = scenario.answer(axes.isEmpty() ? call.watchedEffort() : call.effort());
        if (answer instanceof Answer.Simulated<S> simulated) {
            seed = Option.some(simulated.seed());
        } else if (answer instanceof Answer.Estimated<S> estimated
                && !estimated.estimates().isExact()) {
            seed = Option.some(estimated.seed());
        }
        return (Answer.Predicted<S>) answer;
    }

    /** A person who asks for odds gets an estimate rather than a refusal, but a program that reads CSV does not. */
    private Answer.Predicted<S> answerOrEstimate(Scenario<S> scenario) {
        if (scenario.ask() != Ask.ODDS || call.has(CommandOption.CSV)) {
            return answer(scenario);
        }
        // Few fights can be solved, so they get only the short try that an estimate makes.
        if (!pastExactOdds && (scenario.game().fight().isEmpty() || call.has(CommandOption.BUDGET))) {
            try {
                return answer(scenario);
            } catch (LimitException tooLarge) {
                pastExactOdds = true;
            }
        }
        return answer(scenario.toBuilder().ask(Ask.ESTIMATE).build());
    }

    private void printJson(List<Axis.Point> points) {
        Data where = new Data();
        points.forEach(point -> where.with(point.axis().key(), point.value()));
        Data line = new Data().withAny("vary", where);
        line.putAll(answer(parse(points).scenario()).toData());
        call.terminal().print(Json.compact(line));
    }

    private Answer.Predicted<S> odds(List<Axis.Point> points) {
        Scenario<S> scenario = parse(points).scenario();
        // The odds alone would not tell why the first step is not allowed.
        List<Action<S>> steps = Data.joined(scenario.first(), scenario.steps());
        if (!steps.isEmpty()
                && scenario.scene().begin(steps.get(0), DiceSource.pausing()) instanceof Progress.Done<S> done) {
            for (Refusal why : done.result().refusal()) {
                refusedAt
                        .computeIfAbsent(why.toString(), key -> new ArrayList<>())
                        .add(DataText.of(points));
            }
        }
        return answerOrEstimate(scenario.toBuilder().of(reported(scenario)).build());
    }

    /** Without {@code --of}, play that loops tells how it ended, and a table gives the chance of success or of winning. */
    private List<String> reported(Scenario<S> scenario) {
        if (!scenario.of().isEmpty()) {
            return scenario.of().stream().distinct().toList();
        }
        for (Fight<S> fight : scenario.game().fight()) {
            String first = fight.sides().keySet().iterator().next();
            return List.of(axes.size() == 2 ? "winner=" + first : "winner");
        }
        Set<String> names = new LinkedHashSet<>();
        for (Condition<? super S> end : scenario.plan().until()) {
            if (end instanceof NamedCondition<?> test) {
                names.add((test.measure().shape() instanceof Shape.Whole ? test : test.measure()).toString());
            }
        }
        return names.isEmpty() && !axes.isEmpty() ? List.of("outcome=success") : List.copyOf(names);
    }

    private void show(OddsReport report, ScenarioReport<S> first) {
        boolean sampled = seed.isDefined();
        for (String file : call.value(CommandOption.CHART)) {
            Plot plot = report.plot(first.title());
            (sampled ? plot.markedAsSampled() : plot).drawTo(file);
        }
        List<String> refusals = new ArrayList<>();
        refusedAt.forEach((why, places) -> refusals.add(
                "The first step is refused" + (axes.isEmpty() ? "" : " at " + DataText.few(places)) + ": " + why));
        if (call.has(CommandOption.CSV)) {
            refusals.forEach(call.terminal()::warn);
            report.data().csv().forEach(call.terminal()::print);
            seed.filter(picked -> !call.has(CommandOption.SEED))
                    .forEach(picked -> call.terminal().warn("the seed is " + picked));
            return;
        }
        Page page = call.page().heading(first.title());
        report.tell(page);
        if (sampled && call.ask() == Ask.ODDS) {
            page.line(
                    "Exact odds are too much work, so this is an estimate. With --json or --csv they are exact or refused.");
        }
        seed.forEach(number -> page.line("Seed: " + number));
        refusals.forEach(page::paragraph);
        first.assumptions(page);
        call.print(page);
    }
}
