package io.github.psionics.cli.report;

import io.github.psionics.Action;
import io.github.psionics.Result;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.cli.terminal.Figures;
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
import java.util.stream.Collectors;

/** Tells how play went, step by step: with every cited line, or if {@code brief} in a few lines for each step. */
public record PlayReport(Page page, boolean brief) {
    public static String title(Action<?> action) {
        List<String> targets = action.targets();
        return (action.actor().isEmpty() ? "" : action.actor() + ": ")
                + action.type().id()
                + (targets.isEmpty() ? "" : " at " + Figures.few(targets));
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
            ending(played);
        }
    }

    /** Tells how a fight stands, and the values that were asked for. */
    public void ending(Answer.Played<?> played) {
        for (Result<?> last : played.results().stream()
                .skip(Math.max(0, played.results().size() - 1))
                .toList()) {
            last.fight()
                    .forEach(fight -> page.heading(fight.winner()
                                    .map(winner -> switch (winner) {
                                        case FightProgress.NONE -> "No one is left standing";
                                        case FightProgress.UNDECIDED -> "The fight is left undecided";
                                        default -> "The winner is " + winner;
                                    })
                                    .getOrElse("The fight is stopped")
                            + " in round " + fight.round() + "."));
            standings(last.scene());
        }
        if (!played.scenario().of().isEmpty()) {
            page.paragraph("Values: " + Figures.pairs(played.values()));
        }
    }

    /** Lists the health of everyone in a fight, if one is on. */
    public <S extends Sheet<S>> void standings(Scene<S> scene) {
        HostRules<S> host = scene.rulebook().hostRules();
        Function<String, String> standing = name -> name
                + host.health()
                        .map(health -> " (" + health.id() + " " + health.get(scene.sheet(name))
                                + (host.isDead(scene.sheet(name))
                                        ? ", dead)"
                                        : host.isDown(scene.sheet(name)) ? ", down)" : ")"))
                        .getOrElse("");
        scene.fight().forEach(fight -> page.note(String.join(", ", Data.each(fight.order(), standing))));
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
            round = openRound(roundOf(result), round);
            step(result);
        }
    }

    /** Heads a round of a fight if it is later than the last one told, and returns the latest. */
    public int openRound(int round, int told) {
        if (round > told) {
            page.heading("Round " + round);
        }
        return Math.max(round, told);
    }

    public static int roundOf(Result<?> result) {
        return result.fight().map(FightProgress::round).getOrElse(0);
    }

    /** A paused game's scene is from before its step, in which a new round begins if the actor has had its turn in this one. */
    public static int roundOf(Answer.Pending<?> pending) {
        String actor = isTheFightsOwn(pending.action())
                ? pending.request().who()
                : pending.action().actor();
        return pending.next()
                .scene()
                .fight()
                .filter(fight -> fight.order().contains(actor))
                .map(fight -> fight.round()
                        + (fight.turns() == 0 || fight.order().indexOf(actor) < fight.turns() - 1 ? 1 : 0))
                .getOrElse(0);
    }

    private static boolean startsAFight(Result<?> result) {
        return result.fight().isDefined() && result.before().fight().isEmpty();
    }

    public void step(Result<?> result) {
        if (!brief || !startsAFight(result)) {
            view(PlayerView.ofGm(result));
        }
        if (startsAFight(result)) {
            page.heading("The fight begins, in this order:");
            standings(result.scene());
        }
    }

    void unfinished(List<? extends Result<?>> results, Action<?> paused, Explanation soFar, Request request) {
        steps(results);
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
