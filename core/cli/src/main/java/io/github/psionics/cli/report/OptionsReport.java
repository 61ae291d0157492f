package io.github.psionics.cli.report;

import io.github.psionics.Action;
import io.github.psionics.cli.terminal.Columns;
import io.github.psionics.cli.terminal.DataText;
import io.github.psionics.cli.terminal.Page;
import io.github.psionics.json.Answer;
import io.github.psionics.json.data.Data;
import io.github.psionics.plain.Names;
import io.github.psionics.play.Prospect;
import io.github.psionics.rule.ActionType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/** Tells what a creature can do now, and why not the rest. */
public record OptionsReport(Page page) {
    public void tell(Answer.Options<?> answer) {
        Columns allowed = new Columns().numbers(1, 2).add("action", "success", "");
        Columns refused = new Columns();
        for (Prospect<?> option : answer.options()) {
            option.refusal()
                    .onEmpty(() -> describe(option, allowed))
                    .forEach(why -> refused.add(option.label(), why.toString()));
        }
        page.heading("What " + answer.actor() + " can do:").table(allowed);
        if (!answer.options().stream().allMatch(Prospect::isAllowed)) {
            page.heading("Not allowed:").table(refused);
        }
    }

    private static void describe(Prospect<?> option, Columns table) {
        ActionType<?> type = option.action().type();
        String chance =
                option.chance().map(exact -> Statistic.chance(exact).toString()).getOrElse("?");
        table.add(option.label(), chance, "Cost: " + type.cost());
        addList(table, "Use: ", usage(option), part -> part);
        addList(
                table,
                "Expected: ",
                option.expected().entrySet(),
                mean -> mean.getKey().id() + " " + Statistic.mean(mean.getValue()));
        addList(table, "Pays now: ", option.costs(), cost -> cost.amount() + " " + cost.resource());
        addList(
                table,
                "Parameters: ",
                type.params(),
                own -> own.id() + (option.needs().contains(own) ? " (needed)" : ""));
    }

    private static List<String> usage(Prospect<?> option) {
        Action<?> action = option.action();
        List<String> parts = new ArrayList<>(List.of(Names.of(option.usage().purpose())));
        if (!option.label().equals(action.type().id())) {
            parts.add("through " + action.type().id());
        }
        if (!action.targets().isEmpty()) {
            parts.add("at " + DataText.few(action.targets()));
        }
        option.usage().range().forEach(range -> parts.add("within " + range));
        return option.usage().isApplied() ? parts : Data.joined(parts, List.of("for the host to apply"));
    }

    private static <T> void addList(Columns table, String label, Collection<T> items, Function<T, String> text) {
        if (!items.isEmpty()) {
            table.add("", "", label + String.join(", ", Data.each(items, text)));
        }
    }
}
