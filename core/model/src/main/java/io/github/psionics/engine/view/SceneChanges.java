package io.github.psionics.engine.view;

import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.field.Field;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * What differs between two scenes, effects aside.
 *
 * @param nowDown those who were put out of action, with true, or brought back, with false
 */
public record SceneChanges(List<FieldChange> fields, Map<String, Boolean> nowDown) {
    static final SceneChanges NONE = new SceneChanges(List.of(), Map.of());

    public static <S extends Sheet<S>> SceneChanges all(Scene<S> before, Scene<S> after) {
        return between(before, after, who -> true, true, sheet -> sheet, field -> true);
    }

    /** Compares the wanted fields of some creatures' sheets, as those are seen. Who comes and goes is plain to all, and with {@code allFalls} so is who goes down or gets up. */
    @SuppressWarnings("ReferenceEquality") // Scenes share the sheets that play has left alone.
    static <S extends Sheet<S>> SceneChanges between(
            Scene<S> before,
            Scene<S> after,
            Predicate<String> shown,
            boolean allFalls,
            UnaryOperator<S> seen,
            Predicate<Field<S, ?>> wanted) {
        SceneChanges changes = new SceneChanges(new ArrayList<>(), new LinkedHashMap<>());
        Rulebook<S> rules = after.rulebook();
        for (String who : before.names()) {
            S was = before.sheet(who);
            S now = after.has(who) ? after.sheet(who) : null;
            if (now == null) {
                changes.fields.add(FieldChange.ofPresence(who, false));
                continue;
            }
            if (now != was && shown.test(who)) {
                S seenBefore = seen.apply(was);
                S seenAfter = seen.apply(now);
                for (Field<S, ?> field : Field.differing(seenBefore, seenAfter, rules.sheetFields(), wanted)) {
                    changes.fields.add(FieldChange.of(who, field, seenBefore, seenAfter, rules));
                }
            }
            if (now != was && (allFalls || shown.test(who))) {
                boolean down = rules.hostRules().isDown(now);
                if (down != rules.hostRules().isDown(was)) {
                    changes.nowDown.put(who, down);
                }
            }
        }
        for (String who : after.names()) {
            if (!before.has(who)) {
                changes.fields.add(FieldChange.ofPresence(who, true));
            }
        }
        return changes;
    }
}
