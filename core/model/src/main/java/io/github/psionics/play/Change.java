package io.github.psionics.play;

import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.field.Field;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One field that differs between two scenes. Joining and leaving show as the field {@link #PRESENT}.
 *
 * @param who the creature
 * @param field the field's name
 * @param before its earlier value, as plain data
 * @param after its later value, as plain data
 */
public record Change(
        String who,
        String field,
        @Nullable Object before,
        @Nullable Object after) {
    /** The field that is true while a creature is in the scene. */
    public static final String PRESENT = "present";

    /** Lists the differences between two scenes of one system, effects aside. */
    public static <S extends Sheet<S>> List<Change> between(Scene<S> before, Scene<S> after) {
        List<Change> changes = new ArrayList<>();
        Rulebook<S> rules = after.rulebook();
        for (String who : before.names()) {
            if (!after.has(who)) {
                changes.add(new Change(who, PRESENT, true, false));
            } else if (!before.sheet(who).equals(after.sheet(who))) {
                S was = before.sheet(who);
                S now = after.sheet(who);
                for (Field<S, ?> field : rules.sheetFields()) {
                    if (!field.get(was).equals(field.get(now))) {
                        changes.add(new Change(who, field.id(), field.write(was, rules), field.write(now, rules)));
                    }
                }
            }
        }
        for (String who : after.names()) {
            if (!before.has(who)) {
                changes.add(new Change(who, PRESENT, false, true));
            }
        }
        return List.copyOf(changes);
    }
}
