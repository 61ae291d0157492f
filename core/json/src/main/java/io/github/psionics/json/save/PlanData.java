package io.github.psionics.json.save;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Plan;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.Step;
import io.github.psionics.field.ActionData;
import io.github.psionics.fight.Fight;
import io.github.psionics.json.NamedCondition;
import io.github.psionics.json.SavedGame;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Key;
import io.github.psionics.json.data.Members;
import io.github.psionics.json.data.SceneNames;
import io.github.psionics.odds.Condition;
import io.github.psionics.plain.Plain;
import io.vavr.control.Option;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Paused plans as plain data. In a fight's plan, {@code "fight": true} stands for the game's own fight. */
public final class PlanData {
    private static final List<String> KEYS = List.of("first", "steps", "fight", "repeat", "until", "choices");

    private PlanData() {}

    /** Its finished steps may name creatures who have since left, so their names are not checked. */
    static <S extends Sheet<S>> Plan<S> read(@Nullable Object data, SavedGame<S> game, SceneNames<S> names) {
        Members members = new Members(data, KEYS);

        Members.Reader<Step<S>> step =
                each -> ActionData.read(each, game.scene().rulebook());
        List<Step<S>> first = members.list(Key.FIRST, step);
        List<Step<S>> steps = members.list(Key.STEPS, step);
        names.admit(Data.joined(first, steps));
        boolean fights = members.flag(Key.FIGHT);
        if (fights && game.fight().isEmpty()) {
            throw new BadInputException("the paused play is a fight, so the game needs its \"fight\" key");
        }
        Plan<S> plan = (fights ? game.fight().get().plan() : Plan.of(steps)).after(first);
        return members.find(Key.REPEAT, Members.whole(0, Limits.STEPS))
                .map(plan::repeat)
                .getOrElse(plan)
                .until(names.conditions(Key.UNTIL, members.list(Key.UNTIL, Plain::text)))
                .withChoices(members.list(Key.CHOICES, Plain::name));
    }

    static <S extends Sheet<S>> Data write(Plan<S> plan, Rulebook<S> rules) {
        Function<Step<S>, Object> step = each -> ActionData.write(fixed(each), rules);
        Option<Fight<S>> fight = Fight.in(plan);
        int builtIn = fight.map(own -> own.plan().until().size()).getOrElse(0);
        Data data = new Data().withAny(Key.FIRST, Data.each(plan.first(), step));
        return (fight.isDefined() ? data.with(Key.FIGHT, true) : data.with(Key.STEPS, Data.each(plan.steps(), step)))
                .withAny(Key.REPEAT, plan.repeat())
                .withAny(
                        Key.UNTIL,
                        plan.until().stream()
                                .skip(builtIn)
                                .map(PlanData::written)
                                .toList())
                .withAny(Key.CHOICES, plan.choices());
    }

    /** Writes an action that may still lack its actor or a parameter, as a tactic's or a menu row's does. */
    public static Data partial(Action<?> action, Rulebook<?> rules) {
        Data step = Data.of("do", action.type().id()).withAny(Key.ACTOR, action.actor());
        action.given().forEach(param -> step.with(param, action.write(param, rules)));
        return step.withAny("reactions", action.reactions());
    }

    private static <S extends Sheet<S>> Action<S> fixed(Step<S> step) {
        if (step instanceof Action<S> action) {
            return action;
        }
        throw new BadInputException("a step that is a function cannot be saved; pause on the action that it picks");
    }

    static String written(Condition<?> condition) {
        if (condition instanceof NamedCondition<?>) {
            return condition.toString();
        }
        throw new BadInputException("a condition that is a function cannot be saved; use NamedCondition.parse");
    }
}
