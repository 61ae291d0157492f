package io.github.psionics.js;

import io.github.psionics.Action;
import io.github.psionics.Named;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.field.Field;
import io.github.psionics.field.Param;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Candidate;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Ruling;
import io.github.psionics.rule.Usage;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A system as plain data, in the shape of {@code description.d.ts}. */
final class Description<S extends Sheet<S>> {
    // A reading is worded for a log, where {0} is a creature and the other places are figures.
    private static final Object[] PLACEHOLDERS = {"a creature", "N", "N", "N", "N", "N", "N", "N", "N", "N"};

    private final Rulebook<S> rules;
    private final List<Candidate<S>> menu;

    private Description(Rulebook<S> rules) {
        this.rules = rules;
        this.menu = rules.candidates("psion", rules.psion());
    }

    static <S extends Sheet<S>> Map<String, Object> of(Rulebook<S> rules) {
        return new Description<>(rules).system().map();
    }

    private Members system() {
        return Members.of("id", rules.id())
                .with("summary", rules.summary())
                .with("source", rules.source().title())
                .with("fields", each(rules.fields(), this::field))
                .with("health", rules.hostRules().health().map(Named::id).getOrNull())
                .with(
                        "samples",
                        Members.of("psion", SheetChanges.fewestFor(rules.psion(), rules))
                                .with("opponent", SheetChanges.fewestFor(rules.opponent(), rules))
                                .map())
                .with("powers", each(rules.powers(), this::power))
                .with("actions", each(rules.actions(), this::action))
                .with("reactions", rules.reactionIds())
                .with("rulings", each(rules.rulings(), this::ruling))
                .with("readings", each(rules.readings(), Description::reading))
                .with(
                        "settings",
                        rules.settings().stream()
                                .map(setting -> Inputs.of(setting.param(), false, rules))
                                .toList());
    }

    private Members field(Field<S, ?> field) {
        // A host lays effects by steps, not by typing them in.
        boolean hidden = field.isBookkeeping() || (!rules.sheetFields().contains(field) && !field.isReadOnly());
        return Inputs.of(field.id(), field.description(), field.kind().shape(rules), field.isRequired())
                .with("default", field.write(rules.blank(), rules))
                .with("readOnly", field.isReadOnly())
                .with("bookkeeping", hidden);
    }

    private Members power(Power<S> power) {
        return Members.of("id", power.id())
                .with("kind", power.fold(activated -> "activated", reaction -> "reaction", passive -> "passive"))
                .with("summary", power.summary())
                .with("citation", citation(power.citation()))
                .with("uses", ids(power.uses()))
                .with("rulings", power instanceof Power.Reaction<S, ?> reaction ? ids(reaction.rulings()) : List.of())
                .with("readings", each(power.readings(), Description::reading));
    }

    private Members action(ActionType<S> type) {
        Optional<Candidate<S>> example = exampleRow(type);
        Usage usage = example.map(Candidate::usage).orElse(type.usage());
        return Members.of("id", type.id())
                .with("own", rules.ownActions().contains(type))
                .with("summary", type.summary())
                .with("cost", type.cost())
                .with("citation", citation(type.citation()))
                .with("needsActor", type.needsActor())
                .with("purpose", Named.idOf(usage.purpose()))
                .with("recipient", Named.idOf(usage.recipient()))
                .with("range", usage.range().map(Object::toString).getOrNull())
                .with(
                        "parameters",
                        type.params().stream()
                                .map(param -> Inputs.of(param, type.required().contains(param), rules))
                                .toList())
                .with("example", example.map(row -> parameters(row.action())).orElse(Map.of()))
                .with(
                        "results",
                        each(
                                type.results(),
                                result -> Members.of("id", result.id()).with("description", result.description())))
                .with("rulings", ids(type.rulings()))
                .with("readings", each(type.readings(), Description::reading));
    }

    /** Returns the action's row in the ready-made psion's menu: of several spells, an attack if there is one. */
    private Optional<Candidate<S>> exampleRow(ActionType<S> type) {
        return menu.stream()
                .filter(row -> row.action().type().equals(type))
                .min(Comparator.comparing(row -> row.usage().purpose() != Usage.Purpose.ATTACK));
    }

    private Map<String, Object> parameters(Action<S> action) {
        Members given = new Members();
        action.type().params().stream()
                .filter(action::has)
                .forEach(param -> given.with(param.id(), write(action, param)));
        return given.map();
    }

    private <T> @Nullable Object write(Action<S> action, Param<T> param) {
        return param.kind().write(action.get(param), rules);
    }

    private <E> Members ruling(Ruling<E> ruling) {
        return Members.of("id", ruling.id())
                .with("question", ruling.question())
                .with("citation", citation(ruling.citation()))
                .with("default", Named.idOf(rules.houseRulings().get(ruling)))
                .with("reason", ruling.reason())
                .with(
                        "values",
                        each(
                                ruling.values(),
                                value -> Members.of("id", Named.idOf(value))
                                        .with(
                                                "meaning",
                                                ruling.meaning(value).with().toString())));
    }

    private static Members reading(Clause reading) {
        return Members.of("key", reading.key())
                .with("text", reading.with(PLACEHOLDERS).toString())
                .with("reason", reading.reason())
                .with("citation", citation(reading.citation()));
    }

    private static Map<String, Object> citation(Citation citation) {
        return Members.of("source", citation.source().title())
                .with("heading", citation.heading())
                .map();
    }

    private static List<String> ids(List<? extends Named> named) {
        return named.stream().map(Named::id).toList();
    }

    private static <T> List<Map<String, Object>> each(Collection<T> items, Function<T, Members> write) {
        return items.stream().map(item -> write.apply(item).map()).toList();
    }
}
