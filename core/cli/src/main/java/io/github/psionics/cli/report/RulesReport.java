package io.github.psionics.cli.report;

import io.github.psionics.Named;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.cli.terminal.Columns;
import io.github.psionics.cli.terminal.DataText;
import io.github.psionics.cli.terminal.Page;
import io.github.psionics.field.Field;
import io.github.psionics.field.Param;
import io.github.psionics.field.Quantity;
import io.github.psionics.json.data.Data;
import io.github.psionics.plain.Names;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Ruling;
import io.github.psionics.rule.Rulings;
import io.github.psionics.text.Clause;
import java.util.List;
import java.util.function.Function;

/** The reference pages: a system, one of its actions or powers, and its rulings. */
public record RulesReport<S extends Sheet<S>>(Page page, Rulebook<S> rules) {
    public void system() {
        page.hanging(rules.id() + ": ", rules.summary())
                .line("Source: " + rules.source().title());
        List<ActionType<S>> own = rules.ownActions();
        List<ActionType<S>> hostSteps = Data.where(rules.actions(), type -> !own.contains(type));
        List<Power<S>> powers = Data.where(rules.powers(), power -> !Names.has(power.id(), rules.actions()));
        section("Actions", own, ActionType::summary);
        section("Powers", powers, Power::summary);
        section("The host's steps", hostSteps, ActionType::summary);
        section("Sheet fields, given as NAME.field=value", rules.sheetFields(), this::describe);
        section("Settings", rules.settings(), setting -> describe(setting.param(), false));
        readings(rules.readings());
        page.paragraph(
                "See also 'psionics rules " + rules.id() + " ACTION' and 'psionics rulings " + rules.id() + "'.");
    }

    public void entry(String name) {
        if (Names.pick("action", name, Data.<Named>joined(rules.actions(), rules.powers())) instanceof Power<?> power) {
            power(power);
        } else {
            action(rules.action(name));
        }
    }

    public void allRulings(Rulings chosen) {
        page.line("The rulings of " + rules.id() + ". A * marks the value in force; set one with --ruling NAME=VALUE.");
        rules.rulings().forEach(ruling -> ruling(ruling, rules.houseRulings().and(chosen)));
    }

    private void power(Power<?> power) {
        page.hanging(power.id() + ": ", power.summary()).line("Source: " + power.citation());
        if (power instanceof Power.Reaction<?, ?> reaction) {
            page.hanging("Cost: ", reaction.cost());
            page.line("It is a reaction: give a step reactions=" + power.id() + ", or answer when it is offered.");
            rulings(reaction.rulings());
        } else if (power instanceof Power.Passive<?> passive) {
            page.hanging("Cost: ", passive.cost());
        }
        section("Actions", power.uses(), ActionType::summary);
        readings(power.readings());
    }

    private void action(ActionType<?> type) {
        page.hanging(type.id() + ": ", type.summary()).line("Source: " + type.citation());
        page.hanging("Cost: ", type.cost());
        section(
                "Parameters",
                type.params(),
                param -> describe(param, type.required().contains(param)));
        section("Results", type.results(), Quantity::description);
        rulings(type.rulings());
        readings(type.readings());
    }

    private String describe(Field<S, ?> field) {
        String values = field.kind().shape(rules) + "; default " + DataText.of(field.write(rules.blank(), rules));
        return field.description() + " (" + (field.isReadOnly() ? "read-only" : values) + ")";
    }

    private <T> String describe(Param<T> param, boolean required) {
        String fallback = param.fallback()
                .map(value -> "; default " + DataText.of(param.kind().write(value, rules)))
                .getOrElse(required ? "; required" : "");
        return param.description() + " (" + param.kind().shape(rules) + fallback + ")";
    }

    private void rulings(List<Ruling<?>> read) {
        if (!read.isEmpty()) {
            page.paragraph("Rulings (* marks the value in force):");
        }
        read.forEach(ruling -> ruling(ruling, rules.houseRulings()));
    }

    private <E> void ruling(Ruling<E> ruling, Rulings inForce) {
        page.gap()
                .hanging(
                        ruling.id() + ": ",
                        ruling.question() + " [" + ruling.citation().heading() + "]");
        Columns values = new Columns();
        for (E value : ruling.values()) {
            String mark = value.equals(inForce.get(ruling)) ? "* " : "  ";
            values.add(mark + Names.of(value), ruling.meaning(value).with().toString());
        }
        page.table(values).hanging("  ", "The default is " + Names.of(ruling.standard()) + ". " + ruling.reason());
    }

    private void readings(List<Clause> readings) {
        if (!readings.isEmpty()) {
            page.paragraph("Fixed readings:");
        }
        for (Clause reading : readings) {
            page.item(reading.english().replace("{0}", "ACTOR").replaceAll("\\{\\d}", "N"));
            page.hanging("    Why: ", reading.reason());
        }
    }

    private <T extends Named> void section(String heading, List<T> entries, Function<T, String> describe) {
        if (!entries.isEmpty()) {
            Columns table = new Columns();
            entries.forEach(entry -> table.add(entry.id(), describe.apply(entry)));
            page.heading(heading + ":").table(table);
        }
    }
}
