package io.github.psionics.cli;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.field.Names;
import io.github.psionics.field.Param;
import io.github.psionics.field.Plain;
import io.github.psionics.field.Typed;
import io.github.psionics.rule.ActionType;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.LongStream;

/** Writes the short form's words into a scenario, as plain data with {@link Typed} leaves. It judges no value. */
final class ShortForm {
    private static final String SETTINGS = "settings";

    private final Map<String, Object> scenario;
    private final Cast cast;
    private final Set<String> given = new HashSet<>();
    private final List<String> bystanders = new ArrayList<>();

    ShortForm(Map<String, Object> scenario, boolean fromFile) {
        this.scenario = scenario;
        this.cast = new Cast(Assignment.open(scenario, "creatures"), !fromFile);
    }

    /** Changes the sheets, and returns the steps. */
    List<Object> read(List<Phrase> phrases) {
        List<Map<String, Object>> steps = new ArrayList<>();
        for (Phrase phrase : phrases) {
            steps.add(phrase.action().map(action -> step(action, phrase)).getOrElse(Map.of()));
        }
        setSheets(phrases, steps);
        return steps.stream()
                .filter(step -> !step.isEmpty())
                .map(Object.class::cast)
                .toList();
    }

    /** Changes the sheets, and says whose options are asked for and at whom they are aimed. */
    void readOptions(List<Phrase> phrases) {
        if (phrases.stream().anyMatch(phrase -> phrase.action().isDefined())) {
            throw new BadInputException("options lists every action, so name none");
        }
        for (Assignment word : phrases.get(0).parameters()) {
            String role = Names.pick("word", word.key(), List.of(Phrase.ACTOR, Cast.TARGET, Cast.TARGETS));
            new Assignment(role.equals(Cast.TARGET) ? Cast.TARGETS : role, word.value()).applyTo(scenario);
        }
        if (names(scenario, Phrase.ACTOR).isEmpty()) {
            Assignment.put(scenario, Phrase.ACTOR, cast.actor());
        }
        String actor = names(scenario, Phrase.ACTOR).get(0);
        cast.acts(actor);
        countTargets(scenario);
        if (Assignment.get(scenario, Cast.TARGETS).isEmpty()) {
            Assignment.put(scenario, Cast.TARGETS, cast.usualTargetsOf(actor));
        }
        cast.aimedAt(targets(scenario));
        setSheets(phrases, List.of(scenario));
    }

    private void setSheets(List<Phrase> phrases, List<Map<String, Object>> steps) {
        // What is said of one creature by name outranks what is said of all the targets.
        List<Assignment> byName = new ArrayList<>();
        for (int index = 0; index < phrases.size(); index++) {
            Map<String, Object> step = steps.get(index);
            for (Assignment word : phrases.get(index).sheetWords()) {
                List<String> players = cast.owner(word).isDefined()
                        ? List.of()
                        : cast.playing(word.head(), names(step, Phrase.ACTOR), targets(step));
                if (players.isEmpty()) {
                    byName.add(word);
                } else {
                    once(players + word.inside(word.head()).key(), word);
                    players.forEach(name -> word.inside(word.head()).applyTo(cast.sheet(name)));
                }
            }
        }
        byName.forEach(this::setByName);
    }

    /** Returns the creatures that were made by a field and that no step names, which may be typing errors. */
    List<String> bystanders() {
        return bystanders;
    }

    private void setByName(Assignment word) {
        once(word.key(), word);
        Option<String> owner = cast.owner(word);
        if (owner.isEmpty() && Names.fold(word.head()).equals(SETTINGS)) {
            word.applyTo(scenario);
            return;
        }
        String name = owner.getOrElse(word.head());
        if (owner.isEmpty() && !cast.isNamedByAStep(name)) {
            bystanders.add(name);
        }
        word.inside(name).applyTo(cast.sheet(name));
    }

    private void once(String place, Assignment word) {
        if (!given.add(Names.fold(place))) {
            throw Plain.twice(word.key());
        }
    }

    private Map<String, Object> step(ActionType<?> action, Phrase phrase) {
        Map<String, Object> step = new LinkedHashMap<>(Map.of("do", action.id()));
        Set<String> seen = new HashSet<>(Set.of("do"));
        for (Assignment word : phrase.parameters()) {
            if (!seen.add(Names.fold(word.key()))) {
                throw Plain.twice(word.key());
            }
            word.applyTo(step);
        }
        if (action.needsActor() && names(step, Phrase.ACTOR).isEmpty()) {
            Assignment.put(step, Phrase.ACTOR, cast.actor());
        }
        names(step, Phrase.ACTOR).forEach(action.id().equals("enter") ? cast::enters : cast::acts);
        aim(step, action, phrase);
        for (Param<?> param : action.params()) {
            if (Cast.namesCreatures(param)) {
                names(step, param.id()).forEach(cast::appears);
            }
        }
        return step;
    }

    private void aim(Map<String, Object> step, ActionType<?> action, Phrase phrase) {
        boolean many = action.takes(Param.TARGETS);
        if (!many && !action.takes(Param.TARGET)) {
            return;
        }
        if (!action.takes(Param.TARGET) && names(step, Cast.TARGETS).isEmpty()) {
            Assignment.get(step, Cast.TARGET).forEach(one -> Assignment.put(step, Cast.TARGETS, List.of(one)));
            Assignment.remove(step, Cast.TARGET);
        }
        countTargets(step);
        boolean named = Assignment.get(step, Cast.TARGET)
                .orElse(Assignment.get(step, Cast.TARGETS))
                .isDefined();
        if (!named && wantsTarget(action, phrase)) {
            List<String> targets = cast.targetsOf(
                    names(step, Phrase.ACTOR).stream().findFirst().orElse(""));
            Assignment.put(step, many ? Cast.TARGETS : Cast.TARGET, many ? targets : targets.get(0));
        }
        cast.aimedAt(targets(step));
    }

    private static boolean wantsTarget(ActionType<?> action, Phrase phrase) {
        List<String> roles = List.of(Cast.TARGET, Cast.TARGETS);
        return action.required().stream().anyMatch(param -> roles.contains(param.id()))
                || phrase.sheetWords().stream()
                        .anyMatch(word -> Names.find(word.head(), roles).isDefined())
                || phrase.words().stream().anyMatch(word -> word.sets(Phrase.REACTIONS));
    }

    private static void countTargets(Map<String, Object> step) {
        Assignment.get(step, Cast.TARGETS)
                .filter(value ->
                        value instanceof Typed typed && typed.text().strip().matches("\\d+"))
                .forEach(count -> Assignment.put(step, Cast.TARGETS, numbered(count)));
    }

    private static List<String> numbered(Object count) {
        try {
            return LongStream.rangeClosed(1, Plain.whole(count, 0, Limits.CREATURES))
                    .mapToObj(number -> Cast.TARGET + number)
                    .toList();
        } catch (BadInputException error) {
            throw error.at(Cast.TARGETS);
        }
    }

    private static List<String> targets(Map<String, Object> step) {
        List<String> one = names(step, Cast.TARGET);
        return one.isEmpty() ? names(step, Cast.TARGETS) : one;
    }

    private static List<String> names(Map<String, Object> step, String key) {
        return Assignment.get(step, key)
                .map(value -> key.equals(Cast.TARGETS) ? Plain.list(value) : List.of(value))
                .getOrElse(List.of())
                .stream()
                .map(Object::toString)
                .filter(name -> !name.isBlank())
                .toList();
    }
}
