package io.github.psionics.json.scenario;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Plan;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.Step;
import io.github.psionics.field.ActionData;
import io.github.psionics.field.Plain;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Members;
import io.github.psionics.odds.Condition;
import io.github.psionics.odds.NamedCondition;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Paused plans as plain data: {@code steps}, {@code repeat}, {@code until} and {@code choices}. */
public final class PlanData {
    private static final List<String> KEYS = List.of("steps", "repeat", "until", "choices");

    private PlanData() {}

    /** Its finished steps may name creatures who have since left, so their names are not checked. */
    public static <S extends Sheet<S>> Plan<S> read(@Nullable Object data, Rulebook<S> rules, CreatureNames names) {
        Members members = new Members(data, KEYS);
        List<Step<S>> steps = members.list(Key.STEPS, step -> ActionData.read(step, rules));
        names.admit(steps);
        return new Plan<>(
                steps,
                members.find(Key.REPEAT, passes -> (int) Plain.whole(passes, 0, Limits.STEPS)),
                members.list(Key.UNTIL, text -> NamedCondition.parse(Plain.text(text), rules, names.all())),
                members.list(Key.CHOICES, Members::answer));
    }

    public static <S extends Sheet<S>> Map<String, Object> write(Plan<S> plan, Rulebook<S> rules) {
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
