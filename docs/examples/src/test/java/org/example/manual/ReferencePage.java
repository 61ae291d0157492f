package org.example.manual;

import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.field.Field;
import io.github.psionics.field.Param;
import io.github.psionics.field.Shape;
import io.github.psionics.plain.Names;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Ruling;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the generated half of a system's page. */
final class ReferencePage<S extends Sheet<S>> {
    private final Rulebook<S> rules;
    private final StringBuilder page = new StringBuilder();

    private ReferencePage(Rulebook<S> rules) {
        this.rules = rules;
    }

    static <S extends Sheet<S>> String of(Rulebook<S> rules) {
        ReferencePage<S> writer = new ReferencePage<>(rules);
        writer.sheet();
        writer.actions();
        writer.reactionsAndPassives();
        writer.effects();
        writer.rulings();
        writer.readings();
        return writer.page.toString();
    }

    private void sheet() {
        table("## Sheet", "Field", "Values", "Default", "Meaning");
        for (Field<S, ?> field : rules.fields()) {
            if (field.id().equals("effects")) {
                continue;
            }
            Shape shape = field.kind().shape(rules);
            row(
                    code(field),
                    field.isReadOnly() ? "read-only" : values(shape),
                    field.isReadOnly() ? "" : shown(field.write(rules.blank(), rules)),
                    field.description());
        }
        if (!rules.settings().isEmpty()) {
            table("## Settings", "Setting", "Values", "Meaning");
            rules.settings()
                    .forEach(setting -> row(
                            code(setting),
                            values(setting.param().kind().shape(rules)),
                            setting.param().description()));
        }
    }

    private void actions() {
        table(
                "## Actions\n\nA parameter in bold must be given. Every system also takes [the host's steps](../embedding.md#the-hosts-steps).",
                "Action",
                "Rule",
                "Timing",
                "Cost",
                "Parameters",
                "Results",
                "Heading in the source");
        Map<List<String>, List<String>> parameters = new LinkedHashMap<>();
        for (ActionType<S> action : rules.ownActions()) {
            String names = action.params().stream()
                    .map(param -> action.required().contains(param) ? "**" + code(param) + "**" : code(param))
                    .collect(Collectors.joining(", "));
            row(
                    code(action),
                    action.summary(),
                    Names.of(action.timing()),
                    action.cost(),
                    names,
                    codes(action.results()),
                    action.citation().heading());
            action.params()
                    .forEach(param -> parameters
                            .computeIfAbsent(describe(param), unseen -> new ArrayList<>())
                            .add(action.id()));
        }
        for (String step : List.of("harm", "mend")) {
            rules.action(step)
                    .optional()
                    .forEach(param -> parameters
                            .computeIfAbsent(describe(param), unseen -> new ArrayList<>())
                            .add(step));
        }
        rules.hostRules()
                .strikeParams()
                .forEach(param -> parameters
                        .computeIfAbsent(describe(param), unseen -> new ArrayList<>())
                        .add("strike"));
        table("### Parameters", "Parameter", "Values", "Default", "Meaning", "Of");
        parameters.entrySet().stream()
                .sorted(Comparator.comparing(entry -> entry.getKey().get(0)))
                .forEach(entry -> {
                    List<String> cells = new ArrayList<>(entry.getKey());
                    cells.add(
                            entry.getValue().size() > 4
                                    ? entry.getValue().size() + " actions"
                                    : codes(entry.getValue()));
                    row(cells.toArray(new String[0]));
                });
        table("### Results", "Result", "Meaning");
        rules.results().forEach(result -> row(code(result), result.description()));
    }

    private <T> List<String> describe(Param<T> param) {
        String fallback = param.fallback()
                .map(value -> shown(param.kind().write(value, rules)))
                .getOrElse("");
        return List.of(code(param), values(param.kind().shape(rules)), fallback, param.description());
    }

    private void reactionsAndPassives() {
        if (!rules.reactions().isEmpty()) {
            table("## Reactions", "Reaction", "Rule", "Cost", "Heading in the source");
            rules.reactions()
                    .forEach(reaction -> row(
                            code(reaction),
                            reaction.summary(),
                            reaction.cost(),
                            reaction.citation().heading()));
        }
        if (!rules.passives().isEmpty()) {
            table("## Passive powers", "Power", "Rule", "Heading in the source");
            rules.passives()
                    .forEach(power ->
                            row(code(power), power.summary(), power.citation().heading()));
        }
    }

    private void effects() {
        if (!rules.effects().isEmpty()) {
            table("## Effects", "Effect", "Meaning");
            rules.effects().forEach(effect -> row(code(effect), effect.clause().english()));
        }
    }

    private void rulings() {
        table(
                "## Rulings\n\nThe first value of each is its default.",
                "Ruling",
                "Question",
                "Values",
                "Why that default");
        rules.rulings().forEach(ruling -> row(code(ruling), ruling.question(), meanings(ruling), ruling.reason()));
    }

    private static <E> String meanings(Ruling<E> ruling) {
        return ruling.values().stream()
                .map(value -> code(value) + ": " + ruling.meaning(value).english())
                .collect(Collectors.joining("<br>"));
    }

    private void readings() {
        table(
                "## Readings\n\nWhere the source is silent or unclear and one reading is plainly best.",
                "Heading in the source",
                "Reading",
                "Why");
        Stream.of(
                        rules.readings().stream(),
                        rules.powers().stream().flatMap(power -> power.readings().stream()),
                        rules.ownActions().stream().flatMap(action -> action.readings().stream()))
                .flatMap(readings -> readings)
                .distinct()
                .forEach(reading -> row(
                        reading.citation().heading(),
                        reading.with("the creature").toString(),
                        reading.reason()));
    }

    private String values(Shape shape) {
        String text = shape.toString();
        return rules.powerIds().size() > 6 ? text.replace(String.join(", ", rules.powerIds()), "the powers") : text;
    }

    private static String shown(Object data) {
        boolean empty = data == null || data.equals("") || data.equals(List.of()) || data.equals(Map.of());
        return empty ? "none" : data.toString();
    }

    private static String code(Object named) {
        return "`" + Names.of(named) + "`";
    }

    private static String codes(List<?> named) {
        return named.stream().map(ReferencePage::code).collect(Collectors.joining(", "));
    }

    private void table(String heading, String... columns) {
        page.append('\n').append(heading).append("\n\n");
        row(columns);
        page.append("|---".repeat(columns.length)).append("|\n");
    }

    private void row(String... cells) {
        page.append(Stream.of(cells)
                .map(cell -> cell.replace("|", "\\|"))
                .collect(Collectors.joining(" | ", "| ", " |\n")));
    }
}
