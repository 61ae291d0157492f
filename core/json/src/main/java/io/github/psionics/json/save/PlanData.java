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

/** Paused plans as plain data. {@code "fight": true} stands for the whole of the game's own fight, and the step {@code "fight"} for one step of it. */
public final class PlanData {
    private static final List<String> KEYS = List.of("first", "steps", "fight", "repeat", "until", "choices");

    private PlanData() {}

    /** Its finished steps may name creatures who have since left, so their names are not checked. */
    static <S extends Sheet<S>> Plan<S> read(@Nullable Object data, SavedGame<S> game, SceneNames<S> names) {
        Members members = new Members(data, KEYS);

        Members.Reader<Step<S>> step = each -> Key.FIGHT.id().equals(each)
                ? fightOf(game).step()
                : ActionData.read(each, game.scene().rulebook());
        List<Step<S>> first = members.list(Key.FIRST, step);
        List<Step<S>> steps = members.list(Key.STEPS, step);
        names.admit(Data.joined(first, steps));
        Plan<S> plan = (members.flag(Key.FIGHT) ? fightOf(game).plan() : Plan.of(steps)).after(first);
        return members.find(Key.REPEAT, Members.whole(0, Limits.STEPS))
                .map(plan::repeat)
                .getOrElse(plan)
                .until(names.conditions(Key.UNTIL, members.list(Key.UNTIL, Plain::text)))
                .withChoices(members.list(Key.CHOICES, Plain::name));
    }

    private static <S extends Sheet<S>> Fight<S> fightOf(SavedGame<S> game) {
        return game.fight()
                .getOrElseThrow(
                        () -> new BadInputException("the paused play is a fight, so the game needs its \"fight\" key"));
    }

    /** Returns the fight that a plan has steps of, if it has any. */
    public static <S extends Sheet<S>> Option<Fight<S>> fightIn(Plan<S> plan) {
        List<Fight<S>> fights = Data.joined(plan.first(), plan.steps()).stream()
                .flatMap(step -> Fight.in(Plan.of(step)).toJavaStream())
                .distinct()
                .toList();
        if (fights.size() > 1) {
            throw new BadInputException("a plan with steps of two fights cannot be saved");
        }
        return Option.ofOptional(fights.stream().findFirst());
    }

    static <S extends Sheet<S>> Data write(Plan<S> plan, Rulebook<S> rules) {
        Function<Step<S>, Object> step =
                each -> Fight.in(Plan.of(each)).isDefined() ? Key.FIGHT.id() : ActionData.write(fixed(each), rules);
        boolean wholeFight = Fight.isPlayedOutBy(plan);
        Data data = new Data().withAny(Key.FIRST, Data.each(plan.first(), step));
        return (wholeFight ? data.with(Key.FIGHT, true) : data.with(Key.STEPS, Data.each(plan.steps(), step)))
                .withAny(Key.REPEAT, plan.repeat())
                .withAny(
                        Key.UNTIL,
                        plan.until().stream()
                                .skip(wholeFight ? 1 : 0)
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
