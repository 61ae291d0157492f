package io.github.psionics.cli.report;

import io.github.psionics.Outcome;
import io.github.psionics.Sheet;
import io.github.psionics.cli.terminal.Figures;
import io.github.psionics.cli.terminal.Page;
import io.github.psionics.dispute.ClaimSupport;
import io.github.psionics.dispute.OddsShifts;
import io.github.psionics.dispute.Reading;
import io.github.psionics.dispute.RulingAtIssue;
import io.github.psionics.json.Answer;
import io.github.psionics.json.NamedMeasure;
import io.github.psionics.json.answer.ChanceData;
import io.github.psionics.plain.Names;
import io.github.psionics.play.Change;
import io.github.psionics.play.Progress;
import io.github.psionics.rule.Ruling;
import io.github.psionics.text.Line;
import io.vavr.control.Option;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;

/** Tells a dispute: the verdict, each ruling that mattered, and what becomes of a claim. */
public record DisputeReport<S extends Sheet<S>>(Page page, Answer.Disputed<S> answer) {
    private static final int MOST_DIFFERENCES = 6;

    public void tell(boolean brief) {
        page.account(answer.brief());
        answer.support().forEach(this::doubts);
        if (brief) {
            answer.points()
                    .forEach(point -> page.item(point.ruling().id() + " is " + point.inForce() + ": "
                            + point.meaning(point.inForce()).with() + " ["
                            + page.cite(point.ruling().citation()) + "]"));
            return;
        }
        PlayReport play = new PlayReport(page, false);
        Progress<S> verdict = answer.dispute().verdict().progress();
        if (verdict instanceof Progress.Awaiting<S> awaiting) {
            play.unfinished(awaiting.results(), awaiting.action(), awaiting.soFar(), awaiting.request());
        } else {
            play.finished(verdict.results());
        }
        if (!answer.dispute().unused().isEmpty()) {
            page.paragraph("This verdict has no use for: "
                    + Figures.plain(answer.dispute().unused()));
        }
        answer.points().forEach(this::point);
    }

    private void point(RulingAtIssue<S> point) {
        Ruling<?> ruling = point.ruling();
        page.heading("The ruling " + ruling.id() + " matters: " + ruling.question() + " ["
                + page.cite(ruling.citation()) + "]");
        point.readings().forEach((value, reading) -> {
            boolean inForce = value.equals(point.inForce());
            page.item(value + (inForce ? " (in force)" : "") + ": "
                    + point.meaning(value).with());
            differences(reading).forEach(page::detail);
            page.detail(result(reading));
            if (!inForce) {
                page.detail(answer.stakes()
                        .under(reading)
                        .map(this::shifts)
                        .getOrElse("Its odds need a larger --budget, or a parameter that these dice did not."));
            }
        });
        point.unplayable()
                .forEach((value, why) -> page.item(
                                value + ": " + point.meaning(value).with())
                        .detail("It cannot be played as given: " + why));
        page.item("The default is " + Names.of(ruling.standard()) + ". " + ruling.reason());
    }

    /** Returns what this reading says that the verdict does not. */
    private List<String> differences(Reading<S> reading) {
        Set<String> agreed = answer.dispute().verdict().explain().lines().stream()
                .map(Line::text)
                .collect(Collectors.toSet());
        List<String> own = reading.explain().lines().stream()
                .filter(line -> line.topic() != Line.Topic.RULING)
                .map(Line::text)
                .filter(text -> !agreed.contains(text))
                .toList();
        return own.size() <= MOST_DIFFERENCES
                ? own
                : Stream.concat(
                                own.stream().limit(MOST_DIFFERENCES),
                                Stream.of("... and " + (own.size() - MOST_DIFFERENCES) + " more differences."))
                        .toList();
    }

    private String result(Reading<S> reading) {
        return reading.progress()
                .fold(
                        done -> {
                            List<Change> changes =
                                    Change.between(answer.scenario().scene(), done.scene());
                            return "Result: " + Figures.pairs(Answer.valuesOf(answer.measures(), done.ending()))
                                    + (changes.isEmpty() ? "" : "; " + PlayReport.describe(changes));
                        },
                        awaiting -> "Needs more dice: " + PlayReport.describe(awaiting.request()));
    }

    private String shifts(List<OddsShifts.Shift> shifts) {
        StringJoiner moved = new StringJoiner("; ", "Odds before the roll: ", "")
                .setEmptyValue("It does not move the odds of " + Figures.plain(answer.measures()) + ".");
        for (int index = 0; index < shifts.size(); index++) {
            if (shifts.get(index).distance().signum() > 0) {
                moved.add(shift(answer.measures().get(index), shifts.get(index)));
            }
        }
        return moved.toString();
    }

    /** Tells of the mean or, where that says nothing, of the value whose chance moves most. */
    private static String shift(NamedMeasure<?> name, OddsShifts.Shift shift) {
        Option<BigFraction> before = ChanceData.mean(shift.before());
        Option<BigFraction> after = ChanceData.mean(shift.after());
        if (before.isDefined() && after.isDefined() && !before.equals(after)) {
            return "mean " + name + " " + Figures.decimal(before.get()) + " -> " + Figures.decimal(after.get());
        }
        Map<Object, BigFraction> was = shift.before().chances();
        Map<Object, BigFraction> now = shift.after().chances();
        Function<Object, BigFraction> from = value -> was.getOrDefault(value, BigFraction.ZERO);
        Function<Object, BigFraction> to = value -> now.getOrDefault(value, BigFraction.ZERO);
        Object most = Stream.concat(was.keySet().stream(), now.keySet().stream())
                .max(Comparator.comparing((Object value) ->
                                to.apply(value).subtract(from.apply(value)).abs())
                        .thenComparing(Names.of(Outcome.SUCCESS)::equals))
                .orElseThrow();
        return name + "=" + Figures.plain(most) + " " + Figures.percent(from.apply(most)) + " -> "
                + Figures.percent(to.apply(most));
    }

    private void doubts(ClaimSupport<S> support) {
        if (!support.upheld()) {
            support.undecided()
                    .forEach(reading -> page.item("Undecided under " + rulings(reading) + ". " + result(reading)));
        }
        if (!support.exhaustive()) {
            page.item("Not every combination of rulings could be tried.");
        }
    }

    private static String rulings(Reading<?> reading) {
        Map<String, String> changes = reading.changes().write();
        return changes.isEmpty() ? "the rulings in force" : Figures.pairs(changes);
    }
}
