package io.github.psionics.field;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Actions as plain data: {@code {"do": "lightning", "actor": "kira", "target": "guard"}}. */
public final class ActionData {
    private static final String DO = "do";
    private static final String ACTOR = "actor";
    private static final String REACTIONS = "reactions";

    private static final List<String> KEYS = List.of(DO, ACTOR, REACTIONS);

    private ActionData() {}

    /**
     * Reads a step.
     *
     * @throws BadInputException if the action or a parameter is unknown, missing or out of range
     */
    public static <S extends Sheet<S>> Action<S> read(@Nullable Object data, Rulebook<S> rules) {
        return rules.bind(readPartial(data, rules));
    }

    /** Reads a step as {@link #read} does, but lets its actor and its required parameters be missing. */
    public static <S extends Sheet<S>> Action<S> readPartial(@Nullable Object data, Rulebook<S> rules) {
        Map<String, ?> step = Plain.object(data);
        String key = Names.find(DO, step.keySet())
                .getOrElseThrow(() -> new BadInputException("a step needs \"do\", the name of its action"));
        Action<S> action = Action.of(BadInputException.within(DO, () -> rules.action(Plain.text(step.get(key)))));
        List<Object> known = new ArrayList<>(KEYS);
        known.addAll(action.type().params());
        List<Object> seen = new ArrayList<>();
        for (Map.Entry<String, ?> entry : step.entrySet()) {
            Object member = Names.find(entry.getKey(), known).getOrNull();
            if (member == null) {
                throw Names.unknown("parameter of " + action.type().id(), entry.getKey(), known);
            }
            if (seen.contains(member)) {
                throw Plain.twice(entry.getKey());
            }
            seen.add(member);
            try {
                action = with(action, member, entry.getValue(), rules);
            } catch (BadInputException error) {
                throw error.at(Names.of(member));
            }
        }
        return action;
    }

    private static <S extends Sheet<S>> Action<S> with(
            Action<S> action, Object member, @Nullable Object data, Rulebook<S> rules) {
        if (member instanceof Param<?> param) {
            return withParam(action, param, data, rules);
        }
        if (member.equals(ACTOR)) {
            return action.by(Kind.creature().read(data, rules));
        }
        Action<S> facing = action;
        for (Object name : member.equals(REACTIONS) ? Plain.list(data) : List.of()) {
            facing = facing.facing(rules.power(Names.pick("reaction", Plain.text(name), rules.reactionIds())));
        }
        return facing;
    }

    private static <S extends Sheet<S>, T> Action<S> withParam(
            Action<S> action, Param<T> param, @Nullable Object data, Rulebook<S> rules) {
        return action.with(param, param.kind().read(data, rules));
    }

    /** Returns the step as plain data, its parameters in the order that the action declares them. */
    public static <S extends Sheet<S>> Map<String, Object> write(Action<S> given, Rulebook<S> rules) {
        Action<S> action = rules.bind(given);
        Map<String, Object> step = new LinkedHashMap<>();
        step.put(DO, action.type().id());
        if (!action.actor().isEmpty()) {
            step.put(ACTOR, action.actor());
        }
        for (Param<?> param : action.type().params()) {
            if (action.has(param)) {
                step.put(param.id(), action.write(param, rules));
            }
        }
        if (!action.reactions().isEmpty()) {
            step.put(REACTIONS, action.reactions());
        }
        return step;
    }

    /** Returns the names that the action uses for creatures: its actor, then those among its parameters. */
    @SuppressWarnings("ReferenceEquality") // There is one such kind.
    public static List<String> creatures(Action<?> action, Rulebook<?> rules) {
        List<String> names = new ArrayList<>(action.actor().isEmpty() ? List.of() : List.of(action.actor()));
        for (Param<?> param : action.given()) {
            if (param.kind() == ScalarKinds.CREATURE) {
                names.add((String) action.get(param));
            } else if (param.kind() instanceof CompositeKinds.ListOf<?> list && list.item() == ScalarKinds.CREATURE) {
                Plain.list(action.get(param)).forEach(name -> names.add((String) name));
            }
        }
        return names;
    }
}
