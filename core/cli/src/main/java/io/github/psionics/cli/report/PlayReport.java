package io.github.psionics.cli.report;

import io.github.psionics.Action;
import io.github.psionics.Result;
import io.github.psionics.cli.terminal.Figures;
import io.github.psionics.cli.terminal.Page;
import io.github.psionics.fight.FightProgress;
import io.github.psionics.json.Answer;
import io.github.psionics.json.data.Data;
import io.github.psionics.play.Change;
import io.github.psionics.play.PlayerView;
import io.github.psionics.play.Request;
import io.github.psionics.text.Explanation;
import io.github.psionics.text.Line;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Tells how play went, step by step: with every cited line, or if {@code brief} in a few lines for each step. */
public record PlayReport(Page page, boolean brief) {
    public static String title(Action<?> action) {
        List<String> targets = action.targets();
        return (action.actor().isEmpty() ? "" : action.actor() + ": ")
                + action.type().id()
                + (targets.isEmpty() ? "" : " at " + Figures.few(targets));
    }

    public static String describe(Request request) {
        return request instanceof Request.ForChoice choice
                ? choice.prompt() + " (" + String.join(", ", choice.options()) + "; the default is " + choice.fallback()
                        + ")"
                : request.prompt().toString();
    }

    public static String describe(List<Change> changes) {
        return changes.stream().map(PlayReport::describe).collect(Collectors.joining("; "));
    }

    private static String describe(Change change) {
        if (change.field().equals(Change.PRESENT)) {
            return change.who() + (Objects.equals(change.after(), true) ? " joins" : " leaves");
        }
        return change.who() + "." + change.field() + " " + Figures.plain(change.before()) + " -> "
                + Figures.plain(change.after());
    }

    public void tell(Answer<?> answer) {
        if (answer instanceof Answer.Viewed<?> viewed) {
            Data.joined(viewed.views(), viewed.unfinished().toJavaList()).forEach(this::view);
            if (viewed.views().isEmpty() && viewed.unfinished().isEmpty()) {
                page.paragraph("Nothing is seen to happen.");
            }
        } else if (answer instanceof Answer.Pending<?> pending) {
            unfinished(pending.results(), pending.action(), pending.soFar(), pending.request());
        } else if (answer instanceof Answer.Played<?> played) {
            finished(played.results());
            if (hasValues(played)) {
                page.paragraph("Values: " + Figures.pairs(played.values()));
            }
        }
    }

    /** Tells whether the values say more than the last step's summary does. */
    public static boolean hasValues(Answer.Played<?> played) {
        return !played.scenario().of().isEmpty()
                || played.scenario().game().fight().isDefined();
    }

    void finished(List<? extends Result<?>> results) {
        steps(results);
        if (results.isEmpty()) {
            page.paragraph("No step was played.");
        }
    }

    private void steps(List<? extends Result<?>> results) {
        int round = 0;
        for (Result<?> result : results) {
            int now = result.fight().map(FightProgress::round).getOrElse(0);
            if (now > round) {
                page.heading("Round " + now);
                round = now;
            }
            view(PlayerView.ofGm(result));
        }
    }

    void unfinished(List<? extends Result<?>> results, Action<?> paused, Explanation soFar, Request request) {
        steps(results);
        page.heading(title(paused) + ": not finished");
        soFar.lines().stream()
                .filter(line -> !brief || line.topic() == Line.Topic.CHECK || line.topic() == Line.Topic.ROLL)
                .forEach(page::item);
        page.paragraph("Waiting: " + describe(request));
    }

    public void view(PlayerView view) {
        if (view.isEmpty()) {
            return;
        } else if (brief) {
            page.account(view.brief());
            return;
        }
        page.heading(view.summary().toString());
        view.explanation().lines().forEach(page::item);
        changes(view.changes());
        view.request()
                .map(request -> "Waiting: " + describe(request))
                .orElse(view.awaited().map(who -> "Waiting for " + who + "."))
                .forEach(page::paragraph);
    }

    public void changes(List<Change> changes) {
        if (!changes.isEmpty()) {
            page.item("Changes: " + describe(changes));
        }
    }
}
