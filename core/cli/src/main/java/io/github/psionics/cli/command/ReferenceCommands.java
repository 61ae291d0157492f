package io.github.psionics.cli.command;

import io.github.psionics.Rulebook;
import io.github.psionics.Systems;
import io.github.psionics.cli.report.RulesReport;
import io.github.psionics.cli.terminal.Columns;
import io.github.psionics.cli.terminal.DataText;
import io.github.psionics.cli.terminal.Escapes;
import io.github.psionics.cli.terminal.Page;
import io.github.psionics.json.Json;
import io.github.psionics.json.Schema;
import java.util.Map;

/** The commands that describe the rules: {@code systems}, {@code rules}, {@code rulings} and {@code schema}. */
final class ReferenceCommands {
    private ReferenceCommands() {}

    static void systems(Invocation call) {
        call.requireWords(0, 0, "");
        Columns table = new Columns();
        call.systems().all().forEach(rules -> table.add(rules.id(), rules.summary()));
        call.print(call.page().table(table).paragraph("'psionics rules SYSTEM' shows one of them."));
    }

    static void rules(Invocation call) {
        RulesReport<?> report = new RulesReport<>(call.page(), named(call, 2));
        if (call.words().size() == 1) {
            report.system();
        } else {
            report.entry(call.words().get(1));
        }
        call.print(report.page());
    }

    static void rulings(Invocation call) {
        Rulebook<?> rules = named(call, 1);
        HouseRules house = HouseRules.read(call, rules);
        SaveTarget.of(call).forEach(target -> house.save(target, rules));
        Page page = call.page();
        new RulesReport<>(page, rules).allRulings(house.rulings());
        call.print(page);
        for (String file : call.value(CommandOption.SAVE)) {
            Map<String, String> chosen = house.rulings().write();
            call.print(page.gap());
            call.terminal()
                    .print("Saved " + (chosen.isEmpty() ? "no rulings" : DataText.pairs(chosen))
                            + ". Use these house rules with --house " + Escapes.shell(file));
        }
    }

    static void schema(Invocation call) {
        String schema = Json.indented(Schema.of(call.words().isEmpty() ? call.systems() : Systems.of(named(call, 1))));
        SaveTarget.of(call)
                .onEmpty(() -> schema.lines().forEach(call.terminal()::print))
                .forEach(target -> target.write(schema + "\n"));
    }

    private static Rulebook<?> named(Invocation call, int mostWords) {
        String known = String.join(", ", call.systems().ids());
        call.requireWords(1, mostWords, "name a system: " + known);
        return call.systems().get(call.words().get(0));
    }
}
