package org.example.panel;

import io.github.psionics.Action;
import io.github.psionics.BadInputException;
import io.github.psionics.Named;
import io.github.psionics.Result;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.field.Field;
import io.github.psionics.field.Param;
import io.github.psionics.play.Prospect;
import io.github.psionics.rule.Usage;
import io.github.psionics.text.Message;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.random.RandomGenerator;

/**
 * A character panel for any system: a form for the sheet, and a menu of what the character can do. It knows no system,
 * and draws in plain text where a real host would make widgets.
 */
final class Panel<S extends Sheet<S>> {
    private static final String HERO = "hero";
    private static final String FOE = "foe";

    private final Rulebook<S> rules;
    private Scene<S> scene;

    Panel(Rulebook<S> rules) {
        this.rules = rules;
        this.scene = rules.scene().with(HERO, rules.psion()).with(FOE, rules.opponent());
    }

    Scene<S> scene() {
        return scene;
    }

    /** Draws a line for each field that a player should see, with what may be typed into it. */
    List<String> form() {
        List<String> lines = new ArrayList<>();
        for (Field<S, ?> field : rules.fields()) {
            if (!field.isBookkeeping()) {
                String mark = rules.hostRules().health().exists(field::equals) ? " (health)" : "";
                Object allowed = field.isReadOnly() ? "read-only" : field.kind().shape(rules);
                lines.add(field.id() + mark + ": " + field.write(scene.sheet(HERO), rules) + " [" + allowed + "]");
            }
        }
        return lines;
    }

    /** Takes what the player typed into a field. Bad text throws {@link BadInputException} and changes nothing. */
    void type(String fieldId, String text) {
        Field<S, ?> field = Named.pick("field", fieldId, rules.fields());
        scene = scene.with(HERO, field.parse(scene.sheet(HERO), text, rules));
    }

    /** Returns what the character can do now, grouped by purpose. */
    Map<Usage.Purpose, List<Prospect<S>>> menu() {
        Map<Usage.Purpose, List<Prospect<S>>> groups = new EnumMap<>(Usage.Purpose.class);
        for (Prospect<S> row : scene.options(HERO, List.of(FOE))) {
            if (row.isAllowed()) {
                groups.computeIfAbsent(row.usage().purpose(), purpose -> new ArrayList<>())
                        .add(row);
            }
        }
        return groups;
    }

    /** Draws one button of the menu. */
    static String button(Prospect<?> row) {
        StringJoiner text = new StringJoiner(" | ").add(row.label());
        row.usage().range().forEach(range -> text.add(range.toString()));
        text.add(row.action().type().cost());
        row.chance().forEach(chance -> text.add(Math.round(100 * chance.doubleValue()) + "%"));
        row.expected()
                .forEach((quantity, mean) ->
                        text.add(String.format(Locale.ROOT, "%s %.1f", quantity, mean.doubleValue())));
        if (!row.usage().isApplied()) {
            text.add("for the GM to apply");
        }
        row.needs().forEach(param -> text.add("asks for " + param));
        return text.toString();
    }

    /** Takes the action of a button, with what the player typed for each parameter that it asks for. */
    Message press(Prospect<S> row, Map<String, String> typed, RandomGenerator dice) {
        Action<S> action = row.action();
        for (Map.Entry<String, String> answer : typed.entrySet()) {
            action = with(
                    action,
                    Named.pick("parameter", answer.getKey(), action.type().params()),
                    answer.getValue());
        }
        return take(action, dice);
    }

    Message take(Action<S> action, RandomGenerator dice) {
        Result<S> result = scene.roll(action, dice);
        scene = result.scene();
        return result.summary();
    }

    private <T> Action<S> with(Action<S> action, Param<T> param, String text) {
        return action.with(param, param.kind().parse(text, rules));
    }
}
