package io.github.psionics.engine;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Outcome;
import io.github.psionics.Sheet;
import io.github.psionics.effect.Duration;
import io.github.psionics.field.Names;
import io.github.psionics.field.Param;
import io.github.psionics.field.Patch;
import io.github.psionics.field.Quantity;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.HostRules;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Rule;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Source;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;

/** The rules of the steps that every system takes. */
public final class HostSteps {
    private static final Citation CITED = Source.LIBRARY.heading("The host's steps");
    private static final Clause NO_REST = CITED.host("rest.in-combat", "No one can rest during a combat.");
    private static final Map<String, ActionType<?>> STEPS = define();

    private HostSteps() {}

    /** Returns the step of this name, with no actor and no parameters. */
    @SuppressWarnings("unchecked") // These rules touch a sheet only through the rulebook of their scene.
    public static <S extends Sheet<S>> Action<S> step(String id) {
        return Action.of((ActionType<S>) Objects.requireNonNull(STEPS.get(id), id));
    }

    /** Returns every step, with the parameters that a system gives to harm and mend. */
    public static <S extends Sheet<S>> List<ActionType<S>> all(HostRules<S> rules) {
        List<ActionType<S>> steps = new ArrayList<>();
        for (String id : STEPS.keySet()) {
            ActionType<S> type = HostSteps.<S>step(id).type();
            List<Param<?>> own =
                    id.equals("harm") ? rules.harmParams() : id.equals("mend") ? rules.mendParams() : type.optional();
            steps.add(
                    own.equals(type.optional())
                            ? type
                            : type.toBuilder().optional(own).build());
        }
        return steps;
    }

    private static <S extends Sheet<S>> Map<String, ActionType<?>> define() {
        List<ActionType.Builder<S>> steps = List.of(
                HostSteps.<S>type(
                        "start-combat", "A combat starts. Rest is refused until it ends.", HostSteps::startCombat),
                HostSteps.<S>type(
                        "end-combat", "The combat ends, with the effects that last for it.", HostSteps::endCombat),
                HostSteps.<S>type(
                        "end-scene",
                        "The scene ends, with any combat and the effects that last for either.",
                        HostSteps::endScene),
                HostSteps.<S>type("start-turn", "The actor's turn starts. It moves no clock.", HostSteps::startTurn)
                        .needsActor(true),
                HostSteps.<S>type("end-turn", "The actor's turn ends. It moves no clock.", HostSteps::endTurn)
                        .needsActor(true),
                HostSteps.<S>type("end-round", "One round passes for everyone.", HostSteps::endRound),
                HostSteps.<S>type("wait", "Time passes for everyone, and no one rests.", HostSteps::waitFor)
                        .addRequired(HostRules.SECONDS),
                HostSteps.<S>type(
                                "rest",
                                "Time passes for everyone. The actor rests or, with no actor, all do.",
                                HostSteps::rest)
                        .addRequired(HostRules.SECONDS),
                HostSteps.<S>type(
                                "harm", "The host's damage, which goes through shields and reactions.", HostSteps::harm)
                        .addRequired(Param.TARGET, HostRules.AMOUNT)
                        .addOptional(HostRules.KIND)
                        .addResults(Quantity.DAMAGE),
                HostSteps.<S>type("mend", "The host's healing.", HostSteps::mend)
                        .addRequired(Param.TARGET, HostRules.AMOUNT)
                        .addOptional(HostRules.KIND)
                        .addResults(Quantity.HEALED),
                HostSteps.<S>type("set", "Changes sheet fields, and keeps effects and spent powers.", HostSteps::set)
                        .addRequired(Param.TARGET, SheetParams.FIELDS),
                HostSteps.<S>type("enter", "The actor joins the scene.", HostSteps::enter)
                        .needsActor(true)
                        .addOptional(SheetParams.SHEET),
                HostSteps.<S>type(
                                "exit",
                                "The actor leaves the scene. Effects that wait on its turns end.",
                                HostSteps::exit)
                        .needsActor(true));
        Map<String, ActionType<?>> byId = new LinkedHashMap<>();
        for (ActionType.Builder<S> step : steps) {
            ActionType<S> type = step.build();
            byId.put(type.id(), type);
        }
        return byId;
    }

    private static <S extends Sheet<S>> ActionType.Builder<S> type(String id, String summary, Rule<S> rule) {
        return ActionType.<S>builder(id, CITED, summary).needsActor(false).rule(rule);
    }

    private static <S extends Sheet<S>> Verdict startCombat(Table<S> table, Action<S> step) {
        setCombat(table, true);
        table.announce(new Duration.UntilEvent("start-combat"));
        return Outcome.SUCCESS;
    }

    private static <S extends Sheet<S>> Verdict endCombat(Table<S> table, Action<S> step) {
        setCombat(table, false);
        table.announce(Duration.UntilEvent.COMBAT_ENDS);
        return Outcome.SUCCESS;
    }

    private static <S extends Sheet<S>> Verdict endScene(Table<S> table, Action<S> step) {
        endCombat(table, step);
        table.announce(Duration.UntilEvent.SCENE_ENDS);
        return Outcome.SUCCESS;
    }

    private static <S extends Sheet<S>> void setCombat(Table<S> table, boolean inCombat) {
        Board<S> board = (Board<S>) table;
        board.rebase(board.scene().withCombat(inCombat));
    }

    private static <S extends Sheet<S>> Verdict startTurn(Table<S> table, Action<S> step) {
        Creature<S> actor = table.actor();
        ((Board<S>) table).everyoneWaitingOn(actor.name(), creature -> Countdown.turnStarts(creature, actor.name()));
        table.rulebook().hostRules().turnStarts(actor);
        return Outcome.SUCCESS;
    }

    private static <S extends Sheet<S>> Verdict endTurn(Table<S> table, Action<S> step) {
        Creature<S> actor = table.actor();
        ((Board<S>) table).everyoneWaitingOn(actor.name(), creature -> Countdown.turnEnds(creature, actor.name()));
        table.rulebook().hostRules().turnEnds(actor);
        return Outcome.SUCCESS;
    }

    private static <S extends Sheet<S>> Verdict endRound(Table<S> table, Action<S> step) {
        return pass(table, table.rulebook().hostRules().roundSeconds(), creature -> false);
    }

    private static <S extends Sheet<S>> Verdict waitFor(Table<S> table, Action<S> step) {
        return pass(table, step.get(HostRules.SECONDS), creature -> false);
    }

    private static <S extends Sheet<S>> Verdict rest(Table<S> table, Action<S> step) {
        Predicate<Creature<S>> rests = step.actor().isEmpty() ? creature -> true : table.actor()::equals;
        return table.inCombat()
                ? new Refusal("", NO_REST, NO_REST.with())
                : pass(table, step.get(HostRules.SECONDS), rests);
    }

    private static <S extends Sheet<S>> Verdict pass(Table<S> table, long seconds, Predicate<Creature<S>> rests) {
        table.everyone(creature -> Countdown.time(creature, seconds, rests.test(creature)));
        return Outcome.SUCCESS;
    }

    private static <S extends Sheet<S>> Verdict harm(Table<S> table, Action<S> step) {
        return table.rulebook().hostRules().harm(table.target(), step.get(HostRules.AMOUNT), step);
    }

    private static <S extends Sheet<S>> Verdict mend(Table<S> table, Action<S> step) {
        return table.rulebook().hostRules().mend(table.target(), step.get(HostRules.AMOUNT), step);
    }

    @SuppressWarnings("unchecked") // Host.set takes only a patch of the action's own system.
    private static <S extends Sheet<S>> Verdict set(Table<S> table, Action<S> step) {
        Creature<S> target = table.target();
        S before = target.sheet();
        Patch<S> patch = (Patch<S>) step.get(SheetParams.FIELDS);
        target.set(patch.applyTo(before, table.rulebook().fields()));
        table.rulebook().hostRules().sheetChanged(target, before);
        return Outcome.SUCCESS;
    }

    @SuppressWarnings("unchecked") // Host.enter takes only the sheet of the action's own system.
    private static <S extends Sheet<S>> Verdict enter(Table<S> table, Action<S> step) {
        if (table.has(step.actor())) {
            throw new BadInputException(Names.quote(step.actor()) + " cannot enter: that name is already in the scene");
        }
        Board<S> board = (Board<S>) table;
        S sheet = (S) step.find(SheetParams.SHEET).getOrElse(table.rulebook().blank());
        board.rebase(board.scene().with(step.actor(), sheet));
        return Outcome.SUCCESS;
    }

    private static <S extends Sheet<S>> Verdict exit(Table<S> table, Action<S> step) {
        Board<S> board = (Board<S>) table;
        Seat<S> leaver = board.actor();
        board.rebase(board.scene().without(leaver.place));
        board.everyoneWaitingOn(leaver.name(), creature -> Countdown.leaves(creature, leaver.name()));
        return Outcome.SUCCESS;
    }
}
