package io.github.psionics.json;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Plan;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.Step;
import io.github.psionics.field.ActionData;
import io.github.psionics.field.Plain;
import io.github.psionics.odds.Condition;
import io.github.psionics.odds.NamedCondition;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Plans as plain data: {@code steps}, {@code repeat}, {@code until} and {@code choices}. */
final class PlanData {
    static final List<String> KEYS = List.of("steps", "repeat", "until", "choices");

    private PlanData() {}

    /** Reads a plan that was saved. Its finished steps may name creatures who have since left. */
    static <S extends Sheet<S>> Plan<S> read(@Nullable Object data, Rulebook<S> rules, Cast cast) {
        Members members = new Members(data, KEYS);
        List<Action<S>> steps = members.list(Key.STEPS, step -> ActionData.read(step, rules));
        cast.admit(steps);
        return bounded(steps, members, rules, cast).withChoices(members.list(Key.CHOICES, Members::answer));
    }

    static <S extends Sheet<S>> Plan<S> bounded(List<Action<S>> steps, Members members, Rulebook<S> rules, Cast cast) {
        return new Plan<>(
                List.copyOf(steps),
                members.find(Key.REPEAT, data -> (int) Plain.whole(data, 0, Limits.STEPS)),
                List.copyOf(conditions(members, Key.UNTIL, rules, cast)),
                List.of());
    }

    /** Reads a list of conditions, or one on its own. */
    static <S extends Sheet<S>> List<NamedCondition<S>> conditions(
            Members members, Key key, Rulebook<S> rules, Cast cast) {
        Members.Reader<NamedCondition<S>> condition =
                data -> NamedCondition.parse(Plain.text(data), rules, cast.names());
        return members.raw(key) instanceof String ? List.of(members.get(key, condition)) : members.list(key, condition);
    }

    static <S extends Sheet<S>> Map<String, Object> write(Plan<S> plan, Rulebook<S> rules) {
        return Data.of(Key.STEPS, Data.each(plan.steps(), step -> ActionData.write(fixed(step), rules)))
                .withAny(Key.REPEAT, plan.repeat().getOrNull())
                .withAny(Key.UNTIL, Data.each(plan.until(), PlanData::written))
                .withAny(Key.CHOICES, plan.choices())
                .map();
    }

    private static <S extends Sheet<S>> Action<S> fixed(Step<S> step) {
        if (step instanceof Action<S> action) {
            return action;
        }
        throw new BadInputException("a step that is a function cannot be saved; pause on the action that it picks");
    }

    private static String written(Condition<?> condition) {
        if (condition instanceof NamedCondition<?>) {
            return condition.toString();
        }
        throw new BadInputException("a condition that is a function cannot be saved; use NamedCondition.parse");
    }
}
