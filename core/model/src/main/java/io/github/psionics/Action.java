package io.github.psionics;

import io.github.psionics.engine.fight.FightRule;
import io.github.psionics.field.Param;
import io.github.psionics.field.Vocabulary;
import io.github.psionics.plain.Names;
import io.github.psionics.rule.ActionType;
import io.vavr.control.Option;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What someone sets out to do: a type of action, an actor and parameters. It is immutable and can be resolved any
 * number of times, in any scene whose rules have an action of its name.
 *
 * <pre>{@code Thrust.by("kira").at("guard").with(Thrust.OBSTACLE_FEET, 10)}</pre>
 */
public final class Action<S extends Sheet<S>> implements Step<S> {
    private static final Param<?>[] NO_PARAMS = {};
    private static final Object[] NO_VALUES = {};

    private final ActionType<S> type;
    private final String actor;
    private final Param<?>[] params;
    private final Object[] values;
    private final List<String> reactions;

    // The last rulebook that this action was checked against. Checking at every roll would take half as long again.
    // Threads that race here only check twice.
    private @Nullable Rulebook<S> suited;

    // This action as other rules define it, where that differs, such as the host's harm with a system's own parameters.
    private @Nullable Action<S> redefined;

    private Action(ActionType<S> type, String actor, Param<?>[] params, Object[] values, List<String> reactions) {
        this.type = type;
        this.actor = actor;
        this.params = params;
        this.values = values;
        this.reactions = reactions;
    }

    /** Returns the action with no actor and no parameters. */
    public static <S extends Sheet<S>> Action<S> of(ActionType<S> type) {
        return new Action<>(Objects.requireNonNull(type, "type"), "", NO_PARAMS, NO_VALUES, List.of());
    }

    public Action<S> by(String name) {
        return new Action<>(type, Objects.requireNonNull(name, "actor"), params, values, reactions);
    }

    /** Returns this action aimed at one creature or, where it takes {@code targets}, at several. */
    public Action<S> at(String... targets) {
        return at(List.of(targets));
    }

    public Action<S> at(List<String> targets) {
        return targets.size() == 1 && !type.takes(Param.TARGETS)
                ? with(Param.TARGET, targets.get(0))
                : with(Param.TARGETS, targets);
    }

    /**
     * Returns this action with a parameter set. Whether the action takes it is checked when it is resolved.
     *
     * @throws BadInputException if the value is out of range
     */
    public <T> Action<S> with(Param<T> param, T value) {
        int known = indexOf(param);
        int index = known < 0 ? params.length : known;
        Param<?>[] moreParams = Arrays.copyOf(params, Math.max(params.length, index + 1));
        Object[] moreValues = Arrays.copyOf(values, moreParams.length);
        moreParams[index] = param;
        moreValues[index] = BadInputException.within(
                param.id(), () -> param.kind().checked(Objects.requireNonNull(value, param.id())));
        return new Action<>(type, actor, moreParams, moreValues, reactions);
    }

    public Action<S> with(Param<Boolean> flag) {
        return with(flag, true);
    }

    /** Returns a copy in which every creature that can use this reaction does, and says yes to its follow-ups. */
    public Action<S> facing(Named reaction) {
        Set<String> more = new LinkedHashSet<>(reactions);
        more.add(reaction.id());
        return new Action<>(type, actor, params, values, List.copyOf(more));
    }

    public ActionType<S> type() {
        return type;
    }

    /** Returns who acts; empty for a step of the host's that names no one. */
    public String actor() {
        return actor;
    }

    /** Returns the names of the reactions that will be taken. */
    public List<String> reactions() {
        return reactions;
    }

    /** Returns the parameters that were given, in order. */
    public List<Param<?>> given() {
        return List.of(params);
    }

    public boolean has(Param<?> param) {
        return indexOf(param) >= 0;
    }

    /**
     * Returns the parameter's value, or its default.
     *
     * @throws BadInputException if it has neither
     */
    @SuppressWarnings("unchecked") // Each value was stored with its own parameter.
    public <T> T get(Param<T> param) {
        int index = indexOf(param);
        if (index >= 0) {
            return (T) values[index];
        }
        if (param.fallback().isEmpty()) {
            throw missing(param);
        }
        return param.fallback().get();
    }

    /**
     * Checks that a parameter was given. A rule calls this, before any die, for one that only some uses need.
     *
     * @throws BadInputException if it was not given
     */
    public void require(Param<?> param) {
        if (!has(param)) {
            throw missing(param);
        }
    }

    /** Returns the parameter's value, or its default, if it has either. */
    public <T> Option<T> find(Param<T> param) {
        return has(param) ? Option.some(get(param)) : param.fallback();
    }

    /** Returns a parameter's value as plain data. */
    public <T> @Nullable Object write(Param<T> param, Vocabulary rules) {
        return param.kind().write(get(param), rules);
    }

    /** Returns the creatures that it is aimed at: its {@code target} or its {@code targets}. */
    public List<String> targets() {
        return has(Param.TARGET)
                ? List.of(get(Param.TARGET))
                : find(Param.TARGETS).getOrElse(List.of());
    }

    Action<S> under(Rulebook<S> rules) {
        if (rules.equals(suited)) {
            return this;
        }
        Action<S> known = redefined;
        return known != null && rules.equals(known.suited) ? known : checkedUnder(rules);
    }

    @SuppressWarnings("ReferenceEquality") // An action that needs no change is returned itself.
    private Action<S> checkedUnder(Rulebook<S> rules) {
        Action<S> bound = type.rule() instanceof FightRule ? this : checkedAs(rules.action(type.id()), rules);
        bound.suited = rules;
        redefined = bound == this ? null : bound;
        return bound;
    }

    private Action<S> checkedAs(ActionType<S> defined, Rulebook<S> rules) {
        Action<S> bound = defined.equals(type) ? this : new Action<>(defined, actor, params, values, reactions);
        for (Param<?> param : params) {
            bound = defined.params().contains(param)
                    ? respelt(bound, param, rules)
                    : carriedOver(
                            bound, param, Names.pick("parameter of " + type.id(), param.id(), defined.params()), rules);
        }
        if (defined.needsActor() && actor.isEmpty()) {
            throw new BadInputException(type.id() + " needs an actor");
        }
        defined.required().forEach(this::require);
        for (String reaction : reactions) {
            Names.pick("reaction", reaction, rules.reactionIds());
        }

        return bound;
    }

    /** Names match in any letter case, but a rule compares them as its rulebook spells them. */
    private <T> Action<S> respelt(Action<S> action, Param<T> param, Rulebook<S> rules) {
        T resolved = BadInputException.within(param.id(), () -> param.kind().resolve(get(param), rules));
        return resolved.equals(get(param)) ? action : action.with(param, resolved);
    }

    /** Carries a value over to the rules' own parameter of that name, whose range may be narrower. */
    private <T> Action<S> carriedOver(Action<S> action, Param<?> from, Param<T> to, Rulebook<S> rules) {
        return action.with(to, BadInputException.within(to.id(), () -> to.kind().read(write(from, rules), rules)));
    }

    private BadInputException missing(Param<?> param) {
        return new BadInputException("missing, but " + type.id() + " needs it. " + param.description()).at(param.id());
    }

    @SuppressWarnings("ReferenceEquality") // Parameter names are interned.
    private int indexOf(Param<?> param) {
        for (int index = 0; index < params.length; index++) {
            if (params[index].id() == param.id()) {
                return index;
            }
        }
        return -1;
    }

    @Override
    public Action<S> actionIn(Scene<S> scene) {
        return this;
    }

    private Map<String, Object> arguments() {
        Map<String, Object> arguments = new TreeMap<>();
        for (int index = 0; index < params.length; index++) {
            arguments.put(params[index].id(), values[index]);
        }
        return arguments;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Action<?> action
                && type.id().equals(action.type.id())
                && actor.equals(action.actor)
                && arguments().equals(action.arguments())
                && reactions.equals(action.reactions);
    }

    @Override
    public int hashCode() {
        return Objects.hash(type.id(), actor, arguments(), reactions);
    }

    @Override
    public String toString() {
        return type.id()
                + (actor.isEmpty() ? "" : " by " + actor)
                + (params.length == 0 ? "" : " " + arguments())
                + (reactions.isEmpty() ? "" : " facing " + reactions);
    }
}
