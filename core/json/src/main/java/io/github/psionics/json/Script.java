package io.github.psionics.json;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Plan;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.field.ActionData;
import io.github.psionics.field.Names;
import io.github.psionics.field.Plain;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A scenario's own steps.
 *
 * @param whole all of them as one plan, with the choices that steps hold joined in order
 * @param legs the same as plans to play in turn, in which a step that holds choices keeps them to itself
 * @param pause whether some step asks to pause
 */
record Script<S extends Sheet<S>>(Plan<S> whole, List<Plan<S>> legs, boolean pause) {
    private static final List<String> ASIDES = List.of(Key.CHOICES.id(), Key.PAUSE.id());

    private record Entry<S extends Sheet<S>>(Action<S> action, List<String> choices, boolean pause) {}

    static <S extends Sheet<S>> Script<S> read(Members scenario, Rulebook<S> rules, Cast cast) {
        int count = scenario.find(Key.STEPS, Plain::list).map(List::size).getOrElse(0);
        Limits.require(count, Limits.STEPS, "steps");
        boolean loops = scenario.has(Key.REPEAT) || scenario.has(Key.UNTIL);
        if (loops && count == 0) {
            throw new BadInputException("\"repeat\" and \"until\" need \"steps\" to go through");
        }
        List<Entry<S>> entries = scenario.list(Key.STEPS, step -> entry(step, rules));
        List<Action<S>> actions = new ArrayList<>(count);
        List<String> choices = new ArrayList<>();
        boolean pause = false;
        for (Entry<S> entry : entries) {
            actions.add(entry.action());
            choices.addAll(entry.choices());
            pause |= entry.pause();
        }
        cast.admit(actions);
        requireKnown(actions, rules, cast);
        Plan<S> whole = PlanData.bounded(actions, scenario, rules, cast).withChoices(choices);
        return new Script<>(whole, count > 0 && (loops || choices.isEmpty()) ? List.of(whole) : legs(entries), pause);
    }

    private static <S extends Sheet<S>> List<Plan<S>> legs(List<Entry<S>> entries) {
        return entries.stream()
                .map(entry -> Plan.of(entry.action()).withChoices(entry.choices()))
                .toList();
    }

    private static <S extends Sheet<S>> Entry<S> entry(@Nullable Object data, Rulebook<S> rules) {
        Map<String, @Nullable Object> step = new LinkedHashMap<>();
        Map<String, @Nullable Object> asides = new LinkedHashMap<>();
        Plain.object(data).forEach((key, value) -> (ASIDES.contains(Names.fold(key)) ? asides : step).put(key, value));
        Members members = new Members(asides, ASIDES);
        return new Entry<>(
                ActionData.read(step, rules),
                members.list(Key.CHOICES, Members::answer),
                members.find(Key.PAUSE, Plain::flag).getOrElse(false));
    }

    /** Checks every name at once, since a rule that is refused or never reached would not. */
    private static void requireKnown(List<? extends Action<?>> actions, Rulebook<?> rules, Cast cast) {
        for (int index = 0; index < actions.size(); index++) {
            try {
                ActionData.creatures(actions.get(index), rules).forEach(cast::read);
            } catch (BadInputException error) {
                throw error.at("steps[" + index + "]");
            }
        }
    }
}
