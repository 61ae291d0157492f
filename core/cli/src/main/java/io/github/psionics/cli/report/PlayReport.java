package io.github.psionics.cli.report;

import io.github.psionics.Action;
import io.github.psionics.Result;
import io.github.psionics.cli.terminal.Figures;
import io.github.psionics.cli.terminal.Page;
import io.github.psionics.json.Answer;
import io.github.psionics.play.Change;
import io.github.psionics.play.Request;
import io.github.psionics.text.Explanation;
import io.github.psionics.text.Message;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;

/** Tells how play went, step by step. */
public record PlayReport(Page page) {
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
            views(viewed);
        } else if (answer instanceof Answer.Pending<?> pending) {
            unfinished(pending.results(), pending.action(), pending.soFar(), pending.request());
        } else if (answer instanceof Answer.Played<?> played) {
            finished(played.results());
            if (!played.scenario().of().isEmpty()
                    || played.scenario().game().fight().isDefined()) {
                page.paragraph("Values: " + Figures.pairs(played.values()));
            }
        }
    }

    void finished(List<? extends Result<?>> results) {
        results.forEach(this::step);
        if (results.isEmpty()) {
            page.paragraph("No step was played.");
        }
    }

    private void step(Result<?> result) {
        tell(result.summary(), result.explain(), result.changes());
    }

    void unfinished(List<? extends Result<?>> results, Action<?> paused, Explanation soFar, Request request) {
        results.forEach(this::step);
        page.heading(title(paused) + ": not finished");
        soFar.lines().forEach(page::item);
        waiting(request);
    }

    private void views(Answer.Viewed<?> viewed) {
        viewed.views().forEach(view -> tell(view.summary(), view.explanation(), view.changes()));
        viewed.request().forEach(this::waiting);
        if (viewed.request().isEmpty()) {
            viewed.awaited().forEach(who -> page.paragraph("Waiting for " + who + "."));
        }
    }

    public void changes(List<Change> changes) {
        if (!changes.isEmpty()) {
            page.item("Changes: " + describe(changes));
        }
    }

    private void waiting(Request request) {
        page.paragraph("Waiting: " + describe(request));
    }

    private void tell(Message summary, Explanation explanation, List<Change> changes) {
        page.heading(summary.toString());
        explanation.lines().forEach(page::item);
        changes(changes);
    }
}
