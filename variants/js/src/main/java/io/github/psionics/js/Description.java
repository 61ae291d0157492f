package io.github.psionics.js;

import static io.github.psionics.json.data.Data.each;

import io.github.psionics.Named;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.field.Field;
import io.github.psionics.field.Quantity;
import io.github.psionics.json.answer.PlayData;
import io.github.psionics.json.data.Data;
import io.github.psionics.json.data.Members;
import io.github.psionics.json.save.PlanData;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Candidate;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Ruling;
import io.github.psionics.rule.Usage;
import io.github.psionics.text.Clause;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** A system as plain data, in the shape of {@code description.d.ts}. */
record Description<S extends Sheet<S>>(Rulebook<S> rules, List<Candidate<S>> menu) {
    // A reading is worded for a log, where {0} is a creature and the other places are figures.
    private static final Object[] PLACEHOLDERS = {"a creature", "N", "N", "N", "N", "N", "N", "N", "N", "N"};

    static <S extends Sheet<S>> Data of(Rulebook<S> rules) {
        Description<S> parts = new Description<>(rules, rules.candidates("psion", rules.psion()));
        Data samples = Data.of("psion", SheetChanges.fewestFor(rules.psion(), rules))
                .with("opponent", SheetChanges.fewestFor(rules.opponent(), rules));
        return Data.of("id", rules.id())
                .with("summary", rules.summary())
                .with("source", rules.source().title())
                .with("fields", each(rules.fields(), parts::field))
                .withAny("health", rules.hostRules().health().map(Named::id))
                .with("samples", samples)
                .with("powers", each(rules.powers(), parts::power))
                .with("actions", each(rules.actions(), parts::action))
                .with("reactions", rules.reactionIds())
                .with("rulings", each(rules.rulings(), parts::ruling))
                .with("readings", each(rules.readings(), Description::reading))
                .with("settings", each(rules.settings(), setting -> Inputs.of(setting.param(), false, rules)));
    }

    private Data field(Field<S, ?> field) {
        // A host lays effects by steps, not by typing them in.
        boolean hidden = field.isBookkeeping() || (!rules.sheetFields().contains(field) && !field.isReadOnly());
        Object blank = field.write(rules.blank(), rules);
        return Inputs.of(field.id(), field.description(), field.kind().shape(rules), field.isRequired(), blank)
                .with("readOnly", field.isReadOnly())
                .with("bookkeeping", hidden);
    }

    private Data power(Power<S> power) {
        List<Ruling<?>> rulings = power instanceof Power.Reaction<S, ?> reaction ? reaction.rulings() : List.of();
        return Data.of("id", power.id())
                .with("kind", power.fold(activated -> "activated", reaction -> "reaction", passive -> "passive"))
                .with("summary", power.summary())
                .with("citation", PlayData.citation(power.citation()))
                .with("uses", each(power.uses(), Named::id))
                .with("rulings", each(rulings, Named::id))
                .with("readings", each(power.readings(), Description::reading));
    }

    private Data action(ActionType<S> type) {
        Optional<Candidate<S>> example = exampleRow(type);
        Usage usage = example.map(Candidate::usage).orElse(type.usage());
        Data step = example.map(row -> PlanData.partial(row.action(), rules)).orElseGet(Data::new);
        return Data.of("id", type.id())
                .with("own", rules.ownActions().contains(type))
                .with("summary", type.summary())
                .with("cost", type.cost())
                .with("citation", PlayData.citation(type.citation()))
                .with("needsActor", type.needsActor())
                .with("purpose", Named.idOf(usage.purpose()))
                .with("recipient", Named.idOf(usage.recipient()))
                .withAny("range", usage.range().map(Object::toString))
                .with(
                        "parameters",
                        each(
                                type.params(),
                                param -> Inputs.of(param, type.required().contains(param), rules)))
                .with("example", Members.without(step, List.of("do", "actor", "reactions")))
                .with("results", each(type.results(), Description::result))
                .with("rulings", each(type.rulings(), Named::id))
                .with("readings", each(type.readings(), Description::reading));
    }

    /** Returns the action's row in the ready-made psion's menu: of several spells, an attack if there is one. */
    private Optional<Candidate<S>> exampleRow(ActionType<S> type) {
        return menu.stream()
                .filter(row -> row.action().type().equals(type))
                .min(Comparator.comparing(row -> row.usage().purpose() != Usage.Purpose.ATTACK));
    }

    private <E> Data ruling(Ruling<E> ruling) {
        Function<E, Data> reading = value -> Data.of("id", Named.idOf(value))
                .with("meaning", ruling.meaning(value).with().toString());
        return Data.of("id", ruling.id())
                .with("question", ruling.question())
                .with("citation", PlayData.citation(ruling.citation()))
                .with("default", Named.idOf(rules.houseRulings().get(ruling)))
                .with("reason", ruling.reason())
                .with("values", each(ruling.values(), reading));
    }

    private static Data result(Quantity result) {
        return Data.of("id", result.id()).with("description", result.description());
    }

    private static Data reading(Clause reading) {
        return Data.of("key", reading.key())
                .with("text", reading.with(PLACEHOLDERS).toString())
                .with("reason", reading.reason())
                .with("citation", PlayData.citation(reading.citation()));
    }
}
