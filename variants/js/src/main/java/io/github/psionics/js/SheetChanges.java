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

/** Sheets as the few fields in which they differ from others, which is what a form shows and a link holds. */
final class SheetChanges {
    private SheetChanges() {}

    /** Returns the fields that can be set and that differ, with their later values. */
    static <S extends Sheet<S>> Data between(S before, S after, Rulebook<S> rules) {
        List<Field<S, ?>> changed = Field.differing(before, after, rules.fields(), field -> !field.isReadOnly());
        return Data.byName(changed, field -> field.write(after, rules));
    }

    /** Returns the fewest fields that give this sheet, so that a maximum goes on following what it bounds. */
    static <S extends Sheet<S>> Data fewestFor(S sheet, Rulebook<S> rules) {
        Data fields = between(rules.blank(), sheet, rules);
        if (!gives(fields, sheet, rules)) {
            Data.where(rules.fields(), field -> !field.isReadOnly())
                    .forEach(field -> fields.with(field, field.write(sheet, rules)));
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
