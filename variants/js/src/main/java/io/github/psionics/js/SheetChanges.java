package io.github.psionics.js;

import io.github.psionics.BadInputException;
import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.field.Field;
import io.github.psionics.json.Scenario;
import io.github.psionics.json.data.Data;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Sheets as the few fields in which they differ from others, which is what a form shows and a link holds. */
final class SheetChanges {
    private SheetChanges() {}

    /** Returns the fields that can be set and that differ, with their later values. */
    static <S extends Sheet<S>> Data between(S before, S after, Rulebook<S> rules) {
        Data changes = new Data();
        for (Field<S, ?> field : rules.fields()) {
            if (!field.isReadOnly() && !Objects.equals(field.get(before), field.get(after))) {
                changes.with(field.id(), field.write(after, rules));
            }
        }
        return changes;
    }

    /** Returns the fewest fields that give this sheet, so that a maximum goes on following what it bounds. */
    static <S extends Sheet<S>> Data fewestFor(S sheet, Rulebook<S> rules) {
        Data fields = between(rules.blank(), sheet, rules);
        if (!gives(fields, sheet, rules)) {
            rules.fields().stream()
                    .filter(field -> !field.isReadOnly())
                    .forEach(field -> fields.with(field.id(), field.write(sheet, rules)));
        }
        for (String id : List.copyOf(fields.keySet())) {
            Map<String, Object> fewer = new LinkedHashMap<>(fields);
            fewer.remove(id);
            if (gives(fewer, sheet, rules)) {
                fields.remove(id);
            }
        }
        return fields;
    }

    private static <S extends Sheet<S>> boolean gives(Map<String, Object> fields, S sheet, Rulebook<S> rules) {
        try {
            return rules.sheetKind().read(fields, rules).equals(sheet);
        } catch (BadInputException incomplete) {
            return false;
        }
    }

    /** Returns, by creature, what lets it take the scenario's steps and reactions. */
    static <S extends Sheet<S>> Data toTakeSteps(Scenario<S> scenario) {
        Scene<S> before = scenario.scene();
        Scene<S> after = scenario.assumingAble().scene();
        return Data.byName(before.names(), name -> between(before.sheet(name), after.sheet(name), before.rulebook()));
    }
}
