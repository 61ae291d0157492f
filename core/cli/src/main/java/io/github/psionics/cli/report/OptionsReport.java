package io.github.psionics.cli.report;

import io.github.psionics.cli.terminal.Columns;
import io.github.psionics.cli.terminal.Figures;
import io.github.psionics.cli.terminal.Page;
import io.github.psionics.field.Param;
import io.github.psionics.json.Answer;
import io.github.psionics.json.data.Data;
import io.github.psionics.plain.Names;
import io.github.psionics.play.Prospect;
import io.github.psionics.rule.ActionType;
import java.util.ArrayList;
import java.util.List;

/** Tells what a creature can do now, and why not the rest. */
public record OptionsReport(Page page) {
    public void tell(Answer.Options<?> answer) {
        Columns allowed = new Columns().numbers(1, 2).add("action", "success", "");
        Columns refused = new Columns();
        for (Prospect<?> option : answer.options()) {
            ActionType<?> type = option.action().type();
            if (option.isAllowed()) {
                allowed.add(
                        option.label(), option.chance().map(Figures::percent).getOrElse("?"), "Cost: " + type.cost());
                addList(allowed, "Use: ", usage(option));
                addList(
                        allowed,
                        "Expected: ",
                        Data.each(
                                option.expected().entrySet(),
                                mean -> mean.getKey().id() + " " + Figures.decimal(mean.getValue())));
                addList(
                        allowed,
                        "Pays now: ",
                        Data.each(option.costs(), cost -> cost.amount() + " " + cost.resource()));
                addList(allowed, "Parameters: ", Data.each(type.params(), param -> name(param, option)));
            } else {
                refused.add(option.label(), option.refusal().get().toString());
            }
        }
        page.heading("What " + answer.actor() + " can do:").table(allowed);
        if (!refused.lines().isEmpty()) {
            page.heading("Not allowed:").table(refused);
        }
    }

    private static List<String> usage(Prospect<?> option) {
        List<String> parts = new ArrayList<>(List.of(Names.of(option.usage().purpose())));
        if (!option.label().equals(option.action().type().id())) {
            parts.add("through " + option.action().type().id());
        }
        if (!option.action().targets().isEmpty()) {
            parts.add("at " + Figures.few(option.action().targets()));
        }
        option.usage().range().forEach(range -> parts.add("within " + range));
        return option.usage().isApplied() ? parts : Data.joined(parts, List.of("for the host to apply"));
    }

    private static void addList(Columns table, String label, List<String> items) {
        if (!items.isEmpty()) {
            table.add("", "", label + String.join(", ", items));
        }
    }

    private static String name(Param<?> param, Prospect<?> option) {
        return param.id() + (option.needs().contains(param) ? " (needed)" : "");
    }
}
