package io.github.psionics.cli;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Plan;
import io.github.psionics.Result;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.Step;
import io.github.psionics.field.Field;
import io.github.psionics.field.Names;
import io.github.psionics.field.Plain;
import io.github.psionics.json.Scenario;
import io.github.psionics.play.DiceSource;
import io.github.psionics.rule.HostRules;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Refusal;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * A scenario that has been read, beside the data that the user gave, so that it can say what was assumed.
 *
 * @param <S> the system's sheet
 * @param scenario the scenario
 * @param given its plain data before anything was assumed
 */
record Posed<S extends Sheet<S>>(Scenario<S> scenario, Map<String, Object> given) {
    private static final String CREATURES = "creatures";

    /** Reads the data; with {@code able}, those who act or react are taken to know how. */
    static <S extends Sheet<S>> Posed<S> of(Map<String, Object> data, Rulebook<S> system, boolean able) {
        Scenario<S> scenario = read(data, system);
        Map<String, S> sheets = able ? ableSheets(scenario) : Map.of();
        if (sheets.isEmpty()) {
            return new Posed<>(scenario, data);
        }
        Rulebook<S> rules = scenario.scene().rulebook();
        Map<String, Object> assumed = new LinkedHashMap<>(data);
        Map<String, Object> creatures = Assignment.open(assumed, CREATURES);
        sheets.forEach((name, sheet) ->
                Assignment.put(creatures, name, Plain.object(rules.sheetKind().write(sheet, rules))));
        return new Posed<>(read(assumed, system), data);
    }

    private static <S extends Sheet<S>> Scenario<S> read(Map<String, Object> data, Rulebook<S> system) {
        try {
            return Scenario.fromData(data, system);
        } catch (BadInputException error) {
            throw withFieldHint(error, system);
        }
    }

    /** The commonest slip is a sheet field without its creature, which passes for a parameter. */
    private static BadInputException withFieldHint(BadInputException error, Rulebook<?> system) {
        for (Field<?, ?> field : system.fields()) {
            if (error.problem().matches("(?i)unknown parameter of \\S+ \"" + Pattern.quote(field.id()) + "\".*")) {
                return new BadInputException(Names.quote(field.id())
                                + " is a sheet field, so it needs a creature: actor." + field.id())
                        .at(error.path());
            }
        }
        return error;
    }

    private static <S extends Sheet<S>> Map<String, S> ableSheets(Scenario<S> scenario) {
        Scene<S> scene = scenario.scene();
        HostRules<S> host = scene.rulebook().hostRules();
        Map<String, S> sheets = new LinkedHashMap<>();
        BiConsumer<String, UnaryOperator<S>> teach = (name, change) -> {
            if (scene.has(name)) {
                sheets.compute(
                        Names.fold(name), (key, sheet) -> change.apply(sheet == null ? scene.sheet(name) : sheet));
            }
        };
        for (Step<S> step : scenario.plan().steps()) {
            Action<S> action = step.actionIn(scene);
            if (scene.rulebook().ownActions().contains(action.type())) {
                teach.accept(action.actor(), sheet -> host.ableTo(sheet, action));
            }
            for (String reaction : action.reactions()) {
                Power<S> power = scene.rulebook().power(reaction);
                action.targets().forEach(target -> teach.accept(target, sheet -> host.ableToReact(sheet, power)));
            }
        }
        return sheets;
    }

    /** Returns everyone who is in the scene or acts in it, and so everyone who will enter it. */
    List<String> everyone() {
        Set<String> names = new LinkedHashSet<>(scenario.scene().names());
        scenario.plan()
                .steps()
                .forEach(step -> names.add(step.actionIn(scenario.scene()).actor()));
        names.remove("");
        return List.copyOf(names);
    }

    /** Returns why the first step is not allowed, which its odds alone would not tell. */
    Option<Refusal> refusal() {
        return Option.ofOptional(scenario.plan().steps().stream().findFirst())
                .flatMap(step -> Option.ofOptional(scenario.scene().begin(step, DiceSource.pausing()).results().stream()
                        .findFirst()))
                .flatMap(Result::refusal);
    }

    /** Returns the steps in a few words, leaving out what the axes change. */
    String title(List<Axis> axes) {
        Predicate<String> fixed =
                key -> Names.find(key, axes.stream().map(Axis::key).toList()).isEmpty();
        if (!fixed.test("action")) {
            return scenario.scene().rulebook().id();
        }
        Plan<S> plan = scenario.plan();
        List<String> steps = plan.steps().stream()
                .map(step -> step.actionIn(scenario.scene()))
                .map(action -> action.type().id()
                        + (action.actor().isEmpty() || action.actor().equals(Phrase.ACTOR)
                                ? ""
                                : " by " + action.actor())
                        + (action.targets().isEmpty() || !fixed.test(Cast.TARGETS) || !fixed.test(Cast.TARGET)
                                ? ""
                                : " at " + Figures.few(action.targets())))
                .toList();
        String until = plan.until().stream().map(Object::toString).collect(Collectors.joining(" or "));
        return scenario.scene().rulebook().id() + ": "
                + (steps.size() > 3 ? steps.size() + " steps" : String.join(", then ", steps))
                + plan.repeat()
                        .filter(passes -> fixed.test(Switch.REPEAT.key()))
                        .map(passes -> ", at most " + passes + " times")
                        .getOrElse("")
                + (until.isEmpty() ? "" : ", until " + until);
    }

    /** Adds the rulings that are set, and the sheet values that the user did not give. */
    void tellAssumptions(Page page, List<Axis> axes) {
        Map<String, List<String>> creaturesByValues = new LinkedHashMap<>();
        Map<String, Object> creatures = Assignment.open(new LinkedHashMap<>(given), CREATURES);
        for (String name : scenario.scene().names()) {
            creaturesByValues
                    .computeIfAbsent(
                            assumed(scenario.scene().sheet(name), Assignment.open(creatures, name)),
                            values -> new ArrayList<>())
                    .add(name);
        }
        creaturesByValues.remove("");
        if (!creaturesByValues.isEmpty()) {
            page.paragraph("Assumed" + (axes.isEmpty() ? "" : " in the first cell")
                    + " (other fields not given are 0, false or empty):");
            creaturesByValues.forEach((values, names) -> page.item(Figures.few(names) + ": " + values));
        }
        Map<String, String> rulings = new TreeMap<>(scenario.scene().rulings().write());
        axes.forEach(axis -> rulings.remove(Names.fold(axis.key())));
        if (!rulings.isEmpty()) {
            page.paragraph("Rulings set: " + Figures.pairs(rulings));
        }
    }

    private String assumed(S sheet, Map<String, Object> typed) {
        Rulebook<S> rules = scenario.scene().rulebook();
        Object asTyped = rules.sheetKind().write(rules.sheetKind().read(typed, rules), rules);
        Map<String, Object> assumed = new LinkedHashMap<>();
        Plain.object(rules.sheetKind().write(sheet, rules)).forEach((field, value) -> {
            boolean changed = !Objects.equals(value, Plain.object(asTyped).get(field));
            if (changed || (Names.find(field, typed.keySet()).isEmpty() && !Objects.equals(value, 0L))) {
                assumed.put(field, value);
            }
        });
        return Figures.pairs(assumed);
    }
}
