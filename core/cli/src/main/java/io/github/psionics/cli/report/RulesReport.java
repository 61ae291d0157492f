package io.github.psionics.cli.report;

import io.github.psionics.Named;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.cli.terminal.Columns;
import io.github.psionics.cli.terminal.Figures;
import io.github.psionics.field.Field;
import io.github.psionics.field.Param;
import io.github.psionics.plain.Names;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Ruling;
import io.github.psionics.rule.Rulings;
import io.github.psionics.text.Clause;
import java.util.ArrayList;
import java.util.List;

/** The reference pages: a system, one of its actions or powers, and its rulings. */
public final class RulesReport {
    private final List<String> lines = new ArrayList<>();

    public List<String> rulings(Rulebook<?> rules, Rulings chosen) {
        lines.add("The rulings of " + rules.id() + ". A * marks the value in force; set one with --ruling NAME=VALUE.");
        rules.rulings().forEach(ruling -> ruling(ruling, rules.houseRulings().and(chosen)));
        return lines;
    }

    public <S extends Sheet<S>> List<String> system(Rulebook<S> rules) {
        lines.addAll(Columns.fold(rules.id() + ": ", rules.summary()));
        lines.add("Source: " + rules.source().title());
        Columns own = new Columns();
        Columns host = new Columns();
        rules.actions()
                .forEach(type -> (rules.ownActions().contains(type) ? own : host).add(type.id(), type.summary()));
        section("Actions", own);
        Columns powers = new Columns();
        for (Power<S> power : rules.powers()) {
            if (Names.find(power.id(), rules.actions()).isEmpty()) {
                powers.add(power.id(), power.summary());
            }
        }
        section("Powers", powers);
        section("The host's steps", host);
        Columns fields = new Columns();
        for (Field<S, ?> field : rules.sheetFields()) {
            String values = field.isReadOnly()
                    ? "read-only"
                    : field.kind().shape(rules) + "; default " + Figures.plain(field.write(rules.blank(), rules));
            fields.add(field.id(), field.description() + " (" + values + ")");
        }
        section("Sheet fields, given as NAME.field=value", fields);
        Columns settings = new Columns();
        rules.settings().forEach(setting -> settings.add(setting.id(), describe(setting.param(), false, rules)));
        section("Settings", settings);
        readings(rules.readings());
        lines.addAll(List.of(
                "", "See also 'psionics rules " + rules.id() + " ACTION' and 'psionics rulings " + rules.id() + "'."));
        return lines;
    }

    public <S extends Sheet<S>> List<String> entry(String name, Rulebook<S> rules) {
        List<Named> known = new ArrayList<>(rules.actions());
        known.addAll(rules.powers());
        if (Names.pick("action", name, known) instanceof Power<?> power) {
            lines.addAll(Columns.fold(power.id() + ": ", power.summary()));
            lines.add("Source: " + power.citation());
            Columns uses = new Columns();
            power.uses().forEach(use -> uses.add(use.id(), use.summary()));
            if (power instanceof Power.Reaction<?, ?> reaction) {
                lines.addAll(Columns.fold("Cost: ", reaction.cost()));
                lines.add("It is a reaction: give a step reactions=" + power.id() + ", or answer when it is offered.");
                rulings(reaction.rulings(), rules);
            }
            section("Actions", uses);
            readings(power.readings());
        } else {
            action(rules.action(name), rules);
        }
        return lines;
    }

    private void action(ActionType<?> type, Rulebook<?> rules) {
        lines.addAll(Columns.fold(type.id() + ": ", type.summary()));
        lines.add("Source: " + type.citation());
        lines.addAll(Columns.fold("Cost: ", type.cost()));
        Columns params = new Columns();
        type.params()
                .forEach(param ->
                        params.add(param.id(), describe(param, type.required().contains(param), rules)));
        section("Parameters", params);
        Columns results = new Columns();
        type.results().forEach(result -> results.add(result.id(), result.description()));
        section("Results", results);
        rulings(type.rulings(), rules);
        readings(type.readings());
    }

    private void rulings(List<Ruling<?>> read, Rulebook<?> rules) {
        if (!read.isEmpty()) {
            lines.addAll(List.of("", "Rulings (* marks the value in force):"));
            read.forEach(ruling -> ruling(ruling, rules.houseRulings()));
        }
    }

    private static <T> String describe(Param<T> param, boolean required, Rulebook<?> rules) {
        String fallback = param.fallback()
                .map(value -> "; default " + Figures.plain(param.kind().write(value, rules)))
                .getOrElse(required ? "; required" : "");
        return param.description() + " (" + param.kind().shape(rules) + fallback + ")";
    }

    private <E> void ruling(Ruling<E> ruling, Rulings inForce) {
        lines.add("");
        lines.addAll(Columns.fold(
                ruling.id() + ": ", ruling.question() + " [" + ruling.citation().heading() + "]"));
        Columns values = new Columns();
        for (E value : ruling.values()) {
            String mark = value.equals(inForce.get(ruling)) ? "* " : "  ";
            values.add(mark + Names.of(value), ruling.meaning(value).with().toString());
        }
        lines.addAll(values.lines());
        lines.addAll(Columns.fold("  ", "The default is " + Names.of(ruling.standard()) + ". " + ruling.reason()));
    }

    private void readings(List<Clause> readings) {
        if (!readings.isEmpty()) {
            lines.addAll(List.of("", "Fixed readings:"));
        }
        for (Clause reading : readings) {
            lines.addAll(Columns.fold(
                    "  - ", reading.english().replaceAll("\\{0}", "ACTOR").replaceAll("\\{\\d}", "N")));
            lines.addAll(Columns.fold("    Why: ", reading.reason()));
        }
    }

    private void section(String heading, Columns table) {
        List<String> rows = table.lines();
        if (!rows.isEmpty()) {
            lines.addAll(List.of("", heading + ":"));
            lines.addAll(rows);
        }
    }
}
