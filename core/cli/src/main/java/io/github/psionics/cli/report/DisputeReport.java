package io.github.psionics.cli.report;

import io.github.psionics.Outcome;
import io.github.psionics.Sheet;
import io.github.psionics.cli.terminal.DataText;
import io.github.psionics.cli.terminal.Page;
import io.github.psionics.dispute.ClaimSupport;
import io.github.psionics.dispute.OddsShifts;
import io.github.psionics.dispute.Reading;
import io.github.psionics.dispute.RulingAtIssue;
import io.github.psionics.json.Answer;
import io.github.psionics.json.NamedMeasure;
import io.github.psionics.json.answer.ChanceData;
import io.github.psionics.json.data.Data;
import io.github.psionics.plain.Names;
import io.github.psionics.play.Change;
import io.github.psionics.play.Progress;
import io.github.psionics.rule.Ruling;
import io.github.psionics.text.Line;
import io.github.psionics.text.Message;
import io.vavr.control.Option;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.apache.commons.numbers.fraction.BigFraction;

/** Tells a dispute: the verdict, each ruling that mattered, and what becomes of a claim. */
public record DisputeReport<S extends Sheet<S>>(Page page, Answer.Disputed<S> answer) {
    private static final int MOST_DIFFERENCES = 6;

    public void tell(boolean brief) {
        page.account(answer.brief());
        answer.support().forEach(this::doubts);
        if (brief) {
            for (RulingAtIssue<S> point : answer.points()) {
                page.item(point.ruling().id() + " is " + point.inForce() + ": "
                        + point.meaning(point.inForce()).with() + cited(point));
            }
            return;
        }
        PlayReport play = new PlayReport(page, false);
        Progress<S> verdict = answer.dispute().verdict().progress();
        if (verdict instanceof Progress.Awaiting<S> awaiting) {
            play.unfinished(awaiting.results(), awaiting.action(), awaiting.soFar(), awaiting.request());
        } else {
            play.finished(verdict.results());
        }
        List<?> unused = answer.dispute().unused();
        if (!unused.isEmpty()) {
            page.paragraph("This verdict has no use for: " + DataText.of(unused));
        }
        answer.points().forEach(this::point);
    }

    private String cited(RulingAtIssue<S> point) {
        return " [" + page.cite(point.ruling().citation()) + "]";
    }

    private void point(RulingAtIssue<S> point) {
        Ruling<?> ruling = point.ruling();
        page.heading("The ruling " + ruling.id() + " matters: " + ruling.question() + cited(point));
        point.readings().forEach((value, reading) -> {
            boolean inForce = value.equals(point.inForce());
            page.item(value + (inForce ? " (in force)" : "") + ": "
                    + point.meaning(value).with());
            differences(reading);
            page.detail(result(reading));
            if (!inForce) {
                String unknown = "Its odds need a larger --budget, or a parameter that these dice did not.";
                page.detail(answer.stakes().under(reading).map(this::shifts).getOrElse(unknown));
            }
        });
        point.unplayable().forEach((value, why) -> {
            page.item(value + ": " + point.meaning(value).with());
            page.detail("It cannot be played as given: " + why);
        });
        page.item("The default is " + Names.of(ruling.standard()) + ". " + ruling.reason());
    }

    /** Tells what this reading says that the verdict does not. */
    private void differences(Reading<S> reading) {
        Set<Message> agreed =
                new HashSet<>(Data.each(answer.dispute().verdict().explain().lines(), Line::message));
        Predicate<Line> differs = line -> line.topic() != Line.Topic.RULING && !agreed.contains(line.message());
        List<Line> own = Data.where(reading.explain().lines(), differs);
        own.stream().limit(MOST_DIFFERENCES).forEach(line -> page.detail(line.text()));
        if (own.size() > MOST_DIFFERENCES) {
            page.detail("... and " + DataText.count(own.size() - MOST_DIFFERENCES, "more difference") + ".");
        }
    }

    private String result(Reading<S> reading) {
        if (reading.progress() instanceof Progress.Awaiting<S> awaiting) {
            return "Needs more dice: " + PlayReport.describe(awaiting.request());
        }
        Progress.Done<S> done = (Progress.Done<S>) reading.progress();
        List<Change> changes = Change.between(answer.scenario().scene(), done.scene());
        return "Result: " + DataText.pairs(Answer.valuesOf(answer.measures(), done.ending()))
                + (changes.isEmpty() ? "" : "; " + PlayReport.describe(changes));
    }

    private String shifts(List<OddsShifts.Shift> shifts) {
        StringJoiner moved = new StringJoiner("; ", "Odds before the roll: ", "")
                .setEmptyValue("It does not move the odds of " + DataText.of(answer.measures()) + ".");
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
            return "mean " + name + " " + Statistic.mean(before.get()) + " -> " + Statistic.mean(after.get());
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
        return name + "=" + DataText.of(most) + " " + Statistic.chance(from.apply(most)) + " -> "
                + Statistic.chance(to.apply(most));
    }

    private void doubts(ClaimSupport<S> support) {
        for (Reading<S> reading : support.upheld() ? List.<Reading<S>>of() : support.undecided()) {
            Map<String, String> changes = reading.changes().write();
            String rulings = changes.isEmpty() ? "the rulings in force" : DataText.pairs(changes);
            page.item("Undecided under " + rulings + ". " + result(reading));
        }
        if (!support.exhaustive()) {
            page.item("Not every combination of rulings could be tried.");
        }
    }
}
