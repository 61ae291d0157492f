package io.github.psionics.cli.command;

import io.github.psionics.Rulebook;
import io.github.psionics.Systems;
import io.github.psionics.cli.report.RulesReport;
import io.github.psionics.cli.terminal.Columns;
import io.github.psionics.cli.terminal.Escapes;
import io.github.psionics.cli.terminal.Figures;
import io.github.psionics.json.Json;
import io.github.psionics.json.Schema;
import io.github.psionics.rule.Rulings;
import io.vavr.control.Option;
import java.util.List;

/** The commands that describe the rules: {@code systems}, {@code rules}, {@code rulings} and {@code schema}. */
final class ReferenceCommands {
    private ReferenceCommands() {}

    static void systems(Invocation call) {
        call.requireWords(0, 0, "");
        Columns table = new Columns();
        call.systems().all().forEach(rules -> table.add(rules.id(), rules.summary()));
        call.print(call.page()
                .table(table)
                .paragraph("'psionics rules SYSTEM' shows one of them.")
                .lines());
    }

    static void rules(Invocation call) {
        Rulebook<?> rules = named(call, 2);
        List<String> words = call.words();
        call.print(words.size() == 1 ? new RulesReport().system(rules) : new RulesReport().entry(words.get(1), rules));
    }

    static void rulings(Invocation call) {
        Rulebook<?> rules = named(call, 1);
        HouseRules house = HouseRules.read(call, rules);
        Rulings chosen = house.rulings();
        SaveTarget.of(call).forEach(target -> house.save(target, rules));
        Option<String> saved = call.value(CommandOption.SAVE);
        call.print(new RulesReport().rulings(rules, chosen));
        saved.forEach(file -> call.print(List.of(
                "",
                "Saved " + (chosen.write().isEmpty() ? "no rulings" : Figures.pairs(chosen.write()))
                        + ". Use these house rules with --house " + Escapes.shell(file))));
    }

    static void schema(Invocation call) {
        String schema = Json.indented(Schema.of(call.words().isEmpty() ? call.systems() : Systems.of(named(call, 1))));
        SaveTarget.of(call)
                .onEmpty(() -> call.print(schema.lines().toList()))
                .forEach(target -> target.write(schema + "\n"));
    }

    private static Rulebook<?> named(Invocation call, int mostWords) {
        call.requireWords(
                1,
                mostWords,
                "name a system: " + String.join(", ", call.systems().ids()));
        return call.systems().get(call.words().get(0));
    }
}
