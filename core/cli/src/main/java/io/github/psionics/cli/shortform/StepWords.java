package io.github.psionics.cli.shortform;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.field.ActionData;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Key;
import io.github.psionics.json.data.Members;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Plain;
import io.github.psionics.rule.ActionType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.LongStream;

/** Makes the actions that phrases stand for, and tells {@link Roles} who acts and who is aimed at. */
record StepWords<S extends Sheet<S>>(Rulebook<S> rules, Roles roles, CommaList lists) {
    private static final List<String> AIMS = List.of(Roles.TARGET, Roles.TARGETS);

    Action<S> action(Phrase phrase) {
        ActionType<S> type = rules.action(phrase.action().get().id());
        boolean aims = type.takesTarget();
        Set<String> seen = new HashSet<>(Set.of("do"));
        List<Assignment> others = new ArrayList<>();
        List<Assignment> aim = new ArrayList<>();
        for (Assignment word : phrase.parameters()) {
            boolean isAim = aims && word.setsAnyOf(AIMS);
            if (!seen.add(isAim ? Roles.TARGET : Names.fold(word.key()))) {
                throw Plain.twice(word.key());
            }
            if (!Phrase.takes(type, word) && word.setsAnyOf(rules.fields())) {
                throw new BadInputException(
                        Names.quote(word.key()) + " is a sheet field, so it needs a creature: actor." + word.key());
            }
            (isAim ? aim : others).add(word);
        }
        Action<S> action = read(type, Map.of("do", type.id()), others);
        if (type.needsActor() && action.actor().isEmpty()) {
            action = action.by(roles.actor());
        }
        if (type.id().equals("enter")) {
            roles.enters(action.actor());
        } else if (!action.actor().isEmpty()) {
            roles.acts(action.actor());
        }
        if (!aim.isEmpty()) {
            List<String> named = targets(aim.get(0));
            roles.aimedAt(named);
            boolean firstOnly = phrase.compared() && !type.takes(Param.TARGETS) && !named.isEmpty();
            boolean several = aim.get(0).sets(Roles.TARGETS) && !firstOnly;
            action = several ? action.with(Param.TARGETS, named) : action.at(named.get(0));
        } else if (aims && wantsTarget(type, phrase)) {
            List<String> usual = roles.targetsOf(action.actor());
            action = action.at(type.takes(Param.TARGETS) ? usual : usual.subList(0, 1));
        }
        roles.aimedAt(action.targets());
        if (type.id().equals("rename")) {
            others.stream().filter(word -> word.sets("name")).forEach(word -> roles.enters(word.value()));
        }
        ActionData.creatures(action, rules).forEach(roles::appears);
        return action;
    }

    /** Reads {@code target=NAME}, {@code targets=A,B}, or a count of targets. */
    List<String> targets(Assignment word) {
        return Members.at(word.key(), () -> {
            if (word.sets(Roles.TARGET)) {
                return List.of(Kind.creature().read(word.typed(), rules));
            } else if (!word.value().strip().matches("\\d+")) {
                return Param.TARGETS.kind().read(creatures(word), rules);
            }
            long count = Plain.whole(word.typed(), 0, Limits.CREATURES);
            return LongStream.rangeClosed(1, count)
                    .mapToObj(number -> Roles.TARGET + number)
                    .toList();
        });
    }

    private Action<S> read(ActionType<S> type, Map<String, ?> described, List<Assignment> words) {
        Predicate<Param<?>> isCrowd =
                param -> param.kind().equals(Kind.creature().list());
        Function<Assignment, Object> value = word ->
                Names.<Param<?>>find(word.key(), type.params()).exists(isCrowd) ? creatures(word) : word.typed();
        return ActionData.readPartial(Assignment.over(described, words, value), rules);
    }

    List<String> creatures(Assignment word) {
        List<String> names = lists.split(word.value());
        Predicate<String> isNew = name -> roles.wouldMake(name) && !Names.has(name, lists.names());
        if (lists.isAmbiguous(word.value()) && names.stream().anyMatch(isNew)) {
            throw new BadInputException(
                    Names.quote(word.value()) + " could be one name or several; put no space after a"
                            + " comma between names, and write a comma inside a name as \\,");
        }
        return names;
    }

    /** Reads a file's steps, giving each word to every step that takes it. */
    List<Action<S>> changed(List<Map<String, ?>> written, List<Assignment> words) {
        List<Assignment> unused = new ArrayList<>(words);
        List<Action<S>> steps = Members.each(Key.STEPS, written, step -> {
            ActionType<S> type = ActionData.readPartial(step, rules).type();
            List<Assignment> own = Data.where(words, word -> Phrase.takes(type, word));
            unused.removeAll(own);
            return read(type, step, own);
        });
        if (!unused.isEmpty()) {
            throw new BadInputException(
                    "no step takes " + Names.quote(unused.get(0).key()) + "; name an action that does");
        }
        return steps;
    }

    private static boolean wantsTarget(ActionType<?> action, Phrase phrase) {
        return action.needsTarget()
                || phrase.sheetWords().stream().anyMatch(word -> word.startsWithAnyOf(AIMS))
                || phrase.words().stream().anyMatch(word -> word.sets(Phrase.REACTIONS));
    }
}
