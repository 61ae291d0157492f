package io.github.psionics.cli.report;

import io.github.psionics.Action;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.cli.terminal.DataText;
import io.github.psionics.cli.terminal.Page;
import io.github.psionics.fight.FightProgress;
import io.github.psionics.json.Answer;
import io.github.psionics.json.data.Data;
import io.github.psionics.play.Change;
import io.github.psionics.play.PlayerView;
import io.github.psionics.play.Request;
import io.github.psionics.rule.HostRules;
import io.github.psionics.text.Explanation;
import io.github.psionics.text.Line;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** Tells how play went, step by step: with every cited line, or if {@code brief} in a few lines for each step. */
public final class PlayReport {
    private final Page page;
    private final boolean brief;
    private int roundTold;

    public PlayReport(Page page, boolean brief) {
        this.page = page;
        this.brief = brief;
    }

    public static String title(Action<?> action) {
        String actor = action.actor().isEmpty() ? "" : action.actor() + ": ";
        return actor + action.type().id() + at(action);
    }

    static String at(Action<?> action) {
        return action.targets().isEmpty() ? "" : " at " + DataText.few(action.targets());
    }

    /** Tells whether a fight has paused before anyone's action began. */
    public static boolean isTheFightsOwn(Action<?> paused) {
        return paused.type().id().equals("fight") && paused.actor().isEmpty();
    }

    public static String describe(Request request) {
        return request instanceof Request.ForChoice choice
                ? choice.prompt() + " (" + String.join(", ", choice.options()) + "; the default is " + choice.fallback()
                        + ")"
                : request.prompt().toString();
    }

    static String describe(List<Change> changes) {
        return String.join("; ", Data.each(changes, PlayReport::describe));
    }

    private static String describe(Change change) {
        if (change.field().equals(Change.PRESENT)) {
            return change.who() + (Objects.equals(change.after(), true) ? " joins" : " leaves");
        }
        return change.who() + "." + change.field() + " " + DataText.of(change.before()) + " -> "
                + DataText.of(change.after());
    }

    public void tell(Answer<?> answer) {
        if (answer instanceof Answer.Viewed<?> viewed) {
            Data.joined(viewed.views(), viewed.unfinished().toJavaList()).forEach(this::view);
            if (viewed.views().isEmpty() && viewed.unfinished().isEmpty()) {
                page.paragraph("Nothing is seen to happen.");
            }
            viewed.winner().forEach(winner -> page.heading(outcome(winner) + "."));
        } else if (answer instanceof Answer.Pending<?> pending) {
            unfinished(pending.results(), pending.action(), pending.soFar(), pending.request());
        } else if (answer instanceof Answer.Played<?> played) {
            finished(played.results());
            ending(played);
        }
    }

    /** Tells how a fight stands, and the values that were asked for. */
    public void ending(Answer.Played<?> played) {
        List<? extends Result<?>> fought =
                Data.where(played.results(), result -> result.fight().isDefined());
        if (!fought.isEmpty()) {
            Scene<?> scene = fought.get(fought.size() - 1).scene();
            scene.fight()
                    .forEach(fight ->
                            page.heading(outcome(fight.winner().getOrElse("")) + " in round " + fight.round() + "."));
            standings(scene);
        }
        if (!played.scenario().of().isEmpty()) {
            page.paragraph("Values: " + DataText.pairs(played.values()));
        }
    }

    private static String outcome(String winner) {
        return switch (winner) {
            case "" -> "The fight is stopped";
            case FightProgress.NONE -> "No one is left standing";
            case FightProgress.UNDECIDED -> "The fight is left undecided";
            default -> "The winner is " + winner;
        };
    }

    /** Lists the health of everyone in a fight, if one is on. */
    public <S extends Sheet<S>> void standings(Scene<S> scene) {
        HostRules<S> host = scene.rulebook().hostRules();
        Function<String, String> standing = name -> {
            S sheet = scene.sheet(name);
            String state = host.isDown(sheet) ? ", " + (host.isDead(sheet) ? "dead" : "down") : "";
            return name
                    + host.health()
                            .map(health -> " (" + health.id() + " " + health.get(sheet) + state + ")")
                            .getOrElse("");
        };
        scene.fight().forEach(fight -> page.hanging("  ", String.join(", ", Data.each(fight.order(), standing))));
    }

    void finished(List<? extends Result<?>> results) {
        results.forEach(this::step);
        if (results.isEmpty()) {
            page.paragraph("No step was played.");
        }
    }

    /** Heads a round of a fight, if it is later than the last one told. */
    public void openRound(int round) {
        if (round > roundTold) {
            page.heading("Round " + round);
            roundTold = round;
        }
    }

    public void step(Result<?> result) {
        result.fight().forEach(fight -> openRound(fight.round()));
        boolean startsAFight =
                result.fight().isDefined() && result.before().fight().isEmpty();
        boolean onlyOpensATurn = !result.fight().equals(result.before().fight())
                && result.action().type().id().equals("start-turn")
                && result.explain().facts().isEmpty()
                && result.changes().isEmpty();
        if (!onlyOpensATurn && (!brief || !startsAFight)) {
            view(PlayerView.ofGm(result));
        }
        if (startsAFight) {
            page.heading("The fight begins, in this order:");
            standings(result.scene());
        }
    }

    void unfinished(List<? extends Result<?>> results, Action<?> paused, Explanation soFar, Request request) {
        results.forEach(this::step);
        if (!isTheFightsOwn(paused)) {
            page.heading(title(paused) + ": not finished");
        }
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
