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

    /** Returns these changes with the falls and recoveries of others. */
    SceneChanges withFallsOf(SceneChanges others) {
        return new SceneChanges(fields, others.nowDown);
    }

    public static <S extends Sheet<S>> SceneChanges all(Scene<S> before, Scene<S> after) {
        return between(before, after, who -> true, sheet -> sheet, field -> true);
    }

    /** Compares the wanted fields of some creatures' sheets, as those are seen. Who comes and goes is plain to all. */
    @SuppressWarnings("ReferenceEquality") // Scenes share the sheets that play has left alone.
    static <S extends Sheet<S>> SceneChanges between(
            Scene<S> before,
            Scene<S> after,
            Predicate<String> shown,
            UnaryOperator<S> seen,
            Predicate<Field<S, ?>> wanted) {
        SceneChanges changes = new SceneChanges(new ArrayList<>(), new LinkedHashMap<>());
        Rulebook<S> rules = after.rulebook();
        for (String who : before.names()) {
            S was = before.sheet(who);
            S now = after.has(who) ? after.sheet(who) : null;
            if (now == null) {
                changes.fields.add(FieldChange.ofPresence(who, false));
            } else if (now != was && shown.test(who)) {
                S seenBefore = seen.apply(was);
                S seenAfter = seen.apply(now);
                for (Field<S, ?> field : Field.differing(seenBefore, seenAfter, rules.sheetFields(), wanted)) {
                    changes.fields.add(FieldChange.of(who, field, seenBefore, seenAfter, rules));
                }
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
