package io.github.psionics.engine.scene;

import io.github.psionics.Action;
import io.github.psionics.Limits;
import io.github.psionics.Outcome;
import io.github.psionics.Sheet;
import io.github.psionics.dice.Dice;
import io.github.psionics.effect.Duration;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.plain.Names;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.HostRules;
import io.github.psionics.rule.Refusal;
import io.github.psionics.rule.Rest;
import io.github.psionics.rule.Rule;
import io.github.psionics.rule.Strike;
import io.github.psionics.rule.Table;
import io.github.psionics.rule.Timing;
import io.github.psionics.rule.Verdict;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Source;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Predicate;

/** The steps that every system takes. */
public final class HostSteps {
    private static final Citation CITED = Source.LIBRARY.heading("The host's steps");
    private static final Clause NO_REST = CITED.host("rest.in-combat", "No one can rest during a combat.");
    private static final Clause HARM_ROLL = CITED.host("harm.roll", "the damage");
    private static final Clause MEND_ROLL = CITED.host("mend.roll", "the healing");

    /** Why a creature that is down is refused an action. */
    public static final Clause DOWN = CITED.host("actor.down", "{0} is down, and cannot act.");

    /** The name that {@code rename} gives. */
    public static final Param<String> NAME = Param.of("name", "The new name, which no one else may have.", Kind.text());

    private static final Map<String, ActionType<?>> STEPS = define();

    private static final Action<?> START_COMBAT = step("start-combat");

    private HostSteps() {}

    /** Returns the step that every sampled fight begins with. */
    @SuppressWarnings("unchecked") // It touches a sheet only through the rulebook of its scene.
    public static <S extends Sheet<S>> Action<S> startCombat() {
        return (Action<S>) START_COMBAT;
    }

    /** Returns the step of this name, with no actor and no parameters. */
    @SuppressWarnings("unchecked") // These rules touch a sheet only through the rulebook of their scene.
    public static <S extends Sheet<S>> Action<S> step(String id) {
        return Action.of((ActionType<S>) Objects.requireNonNull(STEPS.get(id), id));
    }

    /** Returns the steps that a system takes, with its own parameters. Its own strike or rename stands in for ours. */
    public static <S extends Sheet<S>> List<ActionType<S>> all(HostRules<S> rules, List<ActionType<S>> own) {
        List<ActionType<S>> steps = new ArrayList<>();
        for (String id : STEPS.keySet()) {
            ActionType<S> type = HostSteps.<S>step(id).type();
            boolean replaced = (id.equals("strike") || id.equals("rename"))
                    && Names.find(id, own).isDefined();
            if (replaced || (id.equals("strike") && rules.health().isEmpty())) {
                continue;
            }
            steps.add(
                    switch (id) {
                        case "harm" ->
                            type.toBuilder().optional(rules.harmParams()).build();
                        case "mend" ->
                            type.toBuilder().optional(rules.mendParams()).build();
                        case "strike" ->
                            type.toBuilder()
                                    .optional(rules.harmParams())
                                    .addAllOptional(rules.strikeParams())
                                    .build();
                        default -> type;
                    });
        }
        return steps;
    }

    private static <S extends Sheet<S>> Map<String, ActionType<?>> define() {
        List<ActionType.Builder<S>> steps = List.of(
                HostSteps.<S>always(
                        "start-combat",
                        "A combat starts. Rest is refused until it ends.",
                        (table, step) -> Turns.startCombat(table)),
                HostSteps.<S>always(
                        "end-combat",
                        "The combat ends, with the effects that last for it or wait on turns.",
                        (table, step) -> Turns.endCombat(table)),
                HostSteps.<S>always(
                        "end-scene",
                        "The scene ends, with any combat and the effects that last for either.",
                        HostSteps::endScene),
                HostSteps.<S>always(
                                "start-turn",
                                "The actor's turn starts, which ends any turn that is open. It moves no clock.",
                                (table, step) -> Turns.start(table, placeOf(table.actor())))
                        .needsActor(true),
                HostSteps.<S>always(
                                "end-turn",
                                "The actor's turn ends. It moves no clock.",
                                (table, step) -> Turns.end(table, placeOf(table.actor())))
                        .needsActor(true),
                HostSteps.<S>always(
                        "end-round", "One round passes for everyone.", (table, step) -> Turns.endRound(table)),
                HostSteps.<S>always(
                                "wait",
                                "Time passes for everyone, and no one rests.",
                                (table, step) -> Turns.pass(table, step.get(HostRules.SECONDS), creature -> false))
                        .addRequired(HostRules.SECONDS),
                HostSteps.<S>type(
                                "rest",
                                "Time passes for everyone. The actor rests or, with no actor, all do.",
                                HostSteps::rest)
                        .addRequired(HostRules.SECONDS),
                HostSteps.<S>type(
                                "harm",
                                "The host's damage, which goes through shields and reactions.",
                                (table, step) -> harm(table.target(), amount(table.target(), step, HARM_ROLL), step))
                        .addRequired(Param.TARGET, HostRules.AMOUNT)
                        .addOptional(HostRules.KIND)
                        .addResults(Quantity.DAMAGE),
                HostSteps.<S>type("mend", "The host's healing.", (table, step) -> mend(table.target(), step))
                        .addRequired(Param.TARGET, HostRules.AMOUNT)
                        .addOptional(HostRules.KIND)
                        .addResults(Quantity.HEALED),
                HostSteps.<S>type(
                                "strike",
                                "A weapon attack. It hits if the attack roll meets the number needed, and then deals its amount as harm.",
                                (table, step) -> table.rulebook()
                                        .hostRules()
                                        .strike(new Strike<>(table.actor(), table.target(), step)))
                        .needsActor(true)
                        .whileDown(false)
                        .timing(Timing.STANDARD)
                        .cost("the actor's attack")
                        .addRequired(Param.TARGET, Strike.ATTACK, Strike.NEEDS, HostRules.AMOUNT)
                        .addOptional(HostRules.KIND)
                        .addResults(Quantity.DAMAGE),
                HostSteps.<S>always(
                                "set", "Changes sheet fields, and keeps effects and spent powers.", RosterSteps::set)
                        .secret(true)
                        .addRequired(Param.TARGET, SheetParams.FIELDS),
                HostSteps.<S>always("enter", "The actor joins the scene.", RosterSteps::enter)
                        .needsActor(true)
                        .addOptional(SheetParams.SHEET),
                HostSteps.<S>always(
                                "exit",
                                "The actor leaves the scene. Effects that wait on its turns, or are aimed at it, end.",
                                RosterSteps::exit)
                        .needsActor(true),
                HostSteps.<S>always(
                                "rename",
                                "The target takes another name, and keeps all that it bears and all that is aimed at it.",
                                RosterSteps::rename)
                        .addRequired(Param.TARGET, NAME));
        Map<String, ActionType<?>> byId = new LinkedHashMap<>();
        for (ActionType.Builder<S> step : steps) {
            ActionType<S> type = step.build();
            byId.put(type.id(), type);
        }
        return byId;
    }

    private static <S extends Sheet<S>> ActionType.Builder<S> type(String id, String summary, Rule<S> rule) {
        return ActionType.<S>builder(id, CITED, summary)
                .needsActor(false)
                .whileDown(true)
                .timing(Timing.NONE)
                .rule(rule);
    }

    /** Starts a step that cannot be refused. */
    private static <S extends Sheet<S>> ActionType.Builder<S> always(
            String id, String summary, BiConsumer<SceneEditor<S>, Action<S>> body) {
        return type(id, summary, (table, step) -> {
            body.accept((SceneEditor<S>) table, step);
            return Outcome.SUCCESS;
        });
    }

    static int placeOf(Creature<?> creature) {
        return ((SheetChange<?>) creature).place;
    }

    private static <S extends Sheet<S>> void endScene(SceneEditor<S> table, Action<S> step) {
        Turns.endCombat(table);
        table.announce(Duration.UntilEvent.SCENE_ENDS);
    }

    private static <S extends Sheet<S>> Verdict rest(Table<S> table, Action<S> step) {
        Predicate<Creature<S>> rests = step.actor().isEmpty() ? creature -> true : table.actor()::equals;
        if (table.inCombat()) {
            return new Refusal("", NO_REST, NO_REST.with());
        }
        Turns.pass((SceneEditor<S>) table, step.get(HostRules.SECONDS), rests);
        return Outcome.SUCCESS;
    }

    /** Deals damage through the system's shields and reactions, which read the step for its kind. */
    public static <S extends Sheet<S>> Verdict harm(Creature<S> target, int amount, Action<S> step) {
        if (amount > 0) {
            Rest.interruptAll(target);
        }
        return target.table().rulebook().hostRules().harm(target, amount, step);
    }

    /** Heals by the step's amount, unless the system refuses. */
    public static <S extends Sheet<S>> Verdict mend(Creature<S> target, Action<S> step) {
        HostRules<S> rules = target.table().rulebook().hostRules();
        Option<Refusal> refused = rules.refuseMend(target, step);
        return refused.isDefined() ? refused.get() : rules.mend(target, amount(target, step, MEND_ROLL), step);
    }

    private static <S extends Sheet<S>> int amount(Creature<S> target, Action<S> step, Clause purpose) {
        Dice dice = step.get(HostRules.AMOUNT);
        return dice.count() == 0
                ? dice.constant()
                : target.roll(dice, purpose, total -> Limits.saturate(Math.max(0, total)));
    }

    /** Tells whether this is a step that moves the turns or the clock, or changes who is in the scene. */
    public static boolean movesTurnsOrCreatures(ActionType<?> type) {
        return type.citation().equals(CITED)
                && !List.of("harm", "mend", "strike", "set").contains(type.id());
    }
}
