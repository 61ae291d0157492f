package io.github.psionics.cli;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.field.Plain;
import io.github.psionics.json.Ask;
import io.github.psionics.json.Effort;
import io.github.psionics.json.Json;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;

/** The {@code odds} and {@code simulate} commands, at one point or over the axes of {@code --vary}. */
final class Forecasting {
    private static final long USUAL_TRIALS = 100_000;
    private static final int MOST_POINTS = 2_000;

    private final Call call;
    private final Question question;
    private final List<Axis> axes;
    private final Map<String, List<String>> refusedAt = new LinkedHashMap<>();
    private Option<Long> seed = Option.none();

    private Forecasting(Call call) {
        this.call = call;
        Limits.require(call.arguments().all(Switch.VARY).size(), 2, "axes for --vary");
        call.arguments().value(Switch.CHART).forEach(Plot::check);
        call.arguments().requireAtMostOneOf(Switch.JSON, Switch.CHART);
        this.question = new Question(call);
        this.axes = call.arguments().all(Switch.VARY).stream()
                .map(text -> Axis.parse(text, question.rules()))
                .toList();
        if (axes.size() == 2
                && axes.get(0).points().get(0).word().sets(axes.get(1).key())) {
            throw Plain.twice(axes.get(1).key()).at(Switch.VARY.id());
        }
    }

    static void run(Call call) {
        Forecasting forecasting = new Forecasting(call);
        if (call.has(Switch.JSON)) {
            forecasting.grid().forEach(forecasting::printJson);
        } else {
            forecasting.tell();
        }
    }

    /** Returns every combination of the axes' values, the last axis changing fastest. */
    private List<List<Axis.Point>> grid() {
        List<List<Axis.Point>> grid = List.of(List.of());
        for (Axis axis : axes) {
            grid = grid.stream()
                    .flatMap(points -> axis.points().stream()
                            .map(point -> Stream.concat(points.stream(), Stream.of(point))
                                    .toList()))
                    .toList();
        }
        Limits.require(grid.size(), MOST_POINTS, "points for --vary");
        return grid;
    }

    private Map<String, Object> data(List<Axis.Point> points) {
        Map<String, Object> data = question.data(Ask.valueOf(call.command().name()), points);
        if (call.command() == Command.SIMULATE) {
            seed = seed.orElse(() -> Option.some(Question.seed(data)));
            Assignment.put(data, Switch.SEED.key(), seed.get());
            Assignment.put(
                    data,
                    Switch.TRIALS.key(),
                    Assignment.get(data, Switch.TRIALS.key()).getOrElse(USUAL_TRIALS));
        }
        return data;
    }

    private void printJson(List<Axis.Point> points) {
        if (call.arguments().items(Switch.OF).stream().anyMatch(Prospects::isTest)) {
            throw new BadInputException("--json gives whole distributions, so name the measure without a test")
                    .at(Switch.OF.id());
        }
        Map<String, Object> answer = new LinkedHashMap<>();
        points.forEach(point -> Assignment.open(answer, "vary").put(point.axis().key(), point.value()));
        answer.putAll(
                question.pose(data(points)).scenario().answer(call.effort()).toData());
        call.terminal().print(Json.compact(answer));
    }

    private void tell() {
        List<Posed<?>> scenarios = new ArrayList<>();
        List<Prospects> answers = new ArrayList<>();
        List<List<Axis.Point>> grid = grid();
        DoubleConsumer progress = call.terminal().progress("of the table");
        Effort effort = axes.isEmpty() ? call.effort() : call.effort().withProgress(share -> {});
        for (List<Axis.Point> points : grid) {
            if (!answers.isEmpty()) {
                progress.accept((double) answers.size() / grid.size());
            }
            try {
                Map<String, Object> data = data(points);
                List<String> of = takeOf(data);
                Posed<?> posed = question.pose(data);
                boolean plain = of.isEmpty()
                        && !axes.isEmpty()
                        && posed.scenario().plan().until().isEmpty();
                answers.add(Prospects.of(posed, plain ? List.of("outcome=success") : of, effort));
                posed.refusal()
                        .forEach(why -> refusedAt
                                .computeIfAbsent(why.toString(), key -> new ArrayList<>())
                                .add(Figures.plain(points)));
                if (scenarios.isEmpty()) {
                    scenarios.add(posed);
                }
            } catch (BadInputException error) {
                throw points.isEmpty()
                        ? error
                        : new BadInputException("at " + Figures.plain(points) + ", " + error.getMessage());
            }
        }
        Posed<?> first = scenarios.get(0);
        show(
                axes.isEmpty()
                        ? new Outlook(first.title(axes), answers.get(0))
                        : new Sweep(first.title(axes), axes, answers),
                first);
    }

    /** A scenario's {@code of} takes no tests, so the names are read beside it. */
    private static List<String> takeOf(Map<String, Object> data) {
        try {
            List<String> of = Plain.list(Assignment.get(data, Switch.OF.key()).getOrElse(List.of())).stream()
                    .map(Plain::text)
                    .distinct()
                    .toList();
            Assignment.remove(data, Switch.OF.key());
            return of;
        } catch (BadInputException error) {
            throw error.at(Switch.OF.key());
        }
    }

    private void show(Report report, Posed<?> first) {
        call.arguments().value(Switch.CHART).forEach(file -> report.plot().drawTo(file));
        List<String> refusals = new ArrayList<>();
        refusedAt.forEach((why, places) -> refusals.add(
                "The first step is refused" + (axes.isEmpty() ? "" : " at " + Figures.few(places)) + ": " + why));
        if (call.has(Switch.CSV)) {
            refusals.forEach(call.terminal()::warn);
            call.print(report.data().csv());
            seed.filter(picked -> !call.has(Switch.SEED))
                    .forEach(picked -> call.terminal().warn("the seed is " + picked));
            return;
        }
        Page page = Page.of(call);
        report.tell(page);
        refusals.forEach(page::paragraph);
        seed.forEach(number -> page.paragraph("Seed: " + number));
        first.tellAssumptions(page, axes);
        call.print(page.lines());
    }
}
