package io.github.psionics.cli.command;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Sheet;
import io.github.psionics.cli.chart.Plot;
import io.github.psionics.cli.report.OddsReport;
import io.github.psionics.cli.report.OddsTableReport;
import io.github.psionics.cli.report.ScenarioOdds;
import io.github.psionics.cli.report.ScenarioReport;
import io.github.psionics.cli.report.SingleOddsReport;
import io.github.psionics.cli.shortform.Axis;
import io.github.psionics.cli.shortform.ParsedScenario;
import io.github.psionics.cli.terminal.Figures;
import io.github.psionics.cli.terminal.Page;
import io.github.psionics.field.Shape;
import io.github.psionics.json.Answer;
import io.github.psionics.json.Json;
import io.github.psionics.json.Scenario;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Members;
import io.github.psionics.odds.Condition;
import io.github.psionics.odds.NamedCondition;
import io.github.psionics.plain.Plain;
import io.github.psionics.play.DiceSource;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleConsumer;

/** The {@code odds} and {@code simulate} commands, at one point or over the axes of {@code --vary}. */
final class OddsCommand<S extends Sheet<S>> {
    private static final long USUAL_TRIALS = 100_000;

    private final Invocation call;
    private final Question<S> question;
    private final List<Axis> axes;
    private final Map<String, List<String>> refusedAt = new LinkedHashMap<>();
    // Every cell of a simulated table uses the seed of the first.
    private Option<Long> seed = Option.none();

    OddsCommand(Invocation call, Question<S> question) {
        Limits.require(call.all(CommandOption.VARY).size(), 2, "axes for --vary");
        call.value(CommandOption.CHART).forEach(Plot::check);
        if (call.has(CommandOption.JSON) && call.has(CommandOption.CHART)) {
            throw new BadInputException("--json and --chart cannot be used together");
        }
        this.call = call;
        this.question = question;
        this.axes = call.all(CommandOption.VARY).stream()
                .map(text ->
                        Members.at(CommandOption.VARY, () -> Axis.parse(text, question.system(), question.lists())))
                .toList();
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
        List<ScenarioOdds> answers = new ArrayList<>();
        DoubleConsumer progress = call.terminal().progress("of the table");
        for (List<Axis.Point> points : grid) {
            try {
                answers.add(odds(points));
            } catch (BadInputException error) {
                throw points.isEmpty()
                        ? error
                        : new BadInputException("at " + Figures.plain(points) + ", " + error.getMessage());
            }
            progress.accept((double) answers.size() / grid.size());
        }
        ScenarioReport<S> first = new ScenarioReport<>(parse(grid.get(0)), axes);
        show(
                axes.isEmpty()
                        ? new SingleOddsReport(first.title(), answers.get(0))
                        : new OddsTableReport(first.title(), axes, answers),
                first);
    }

    private ParsedScenario<S> parse(List<Axis.Point> points) {
        return question.parse(call.ask(), points, builder -> {
            seed.forEach(builder::seed);
            if (!question.gives(CommandOption.TRIALS)) {
                builder.trials(USUAL_TRIALS);
            }
        });
    }

    private Answer<S> answer(Scenario<S> scenario) {
        Answer<S> answer =
                scenario.answer(axes.isEmpty() ? call.effort() : call.effort().withProgress(share -> {}));
        if (answer instanceof Answer.Simulated<S> simulated) {
            seed = Option.some(simulated.seed());
        }
        return answer;
    }

    private void printJson(List<Axis.Point> points) {
        Data where = new Data();
        points.forEach(point -> where.with(point.axis().key(), point.value()));
        Data line = new Data().withAny("vary", where.map());
        answer(parse(points).scenario()).toData().forEach(line::with);
        call.terminal().print(Json.compact(line.map()));
    }

    private ScenarioOdds odds(List<Axis.Point> points) {
        Scenario<S> scenario = parse(points).scenario();
        // The odds alone would not tell why the first step is not allowed.
        scenario.steps().stream()
                .limit(1)
                .flatMap(step -> scenario.scene().begin(step, DiceSource.pausing()).results().stream())
                .flatMap(result -> result.refusal().toJavaStream())
                .forEach(why -> refusedAt
                        .computeIfAbsent(why.toString(), key -> new ArrayList<>())
                        .add(Figures.plain(points)));
        return ScenarioOdds.of(
                answer(scenario.toBuilder().of(reported(scenario)).build()));
    }

    /** Without {@code --of}, play that loops tells how it ended, and a table gives the chance of success. */
    private List<String> reported(Scenario<S> scenario) {
        Set<String> names = new LinkedHashSet<>(scenario.of());
        for (Condition<? super S> end : names.isEmpty() ? scenario.plan().until() : List.<Condition<S>>of()) {
            if (end instanceof NamedCondition<?> test) {
                names.add((test.measure().shape() instanceof Shape.Whole ? test : test.measure()).toString());
            }
        }
        return names.isEmpty() && !axes.isEmpty() && scenario.game().fight().isEmpty()
                ? List.of("outcome=success")
                : List.copyOf(names);
    }

    private void show(OddsReport report, ScenarioReport<S> first) {
        call.value(CommandOption.CHART).forEach(file -> report.plot().drawTo(file));
        List<String> refusals = new ArrayList<>();
        refusedAt.forEach((why, places) -> refusals.add(
                "The first step is refused" + (axes.isEmpty() ? "" : " at " + Figures.few(places)) + ": " + why));
        if (call.has(CommandOption.CSV)) {
            refusals.forEach(call.terminal()::warn);
            call.print(report.data().csv());
            seed.filter(picked -> !call.has(CommandOption.SEED))
                    .forEach(picked -> call.terminal().warn("the seed is " + picked));
            return;
        }
        Page page = call.page();
        report.tell(page);
        refusals.forEach(page::paragraph);
        seed.forEach(number -> page.paragraph("Seed: " + number));
        first.assumptions(page);
        call.print(page.lines());
    }
}
