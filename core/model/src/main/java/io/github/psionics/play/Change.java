package io.github.psionics.play;

import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.engine.view.FieldChange;
import io.github.psionics.engine.view.SceneChanges;
import io.github.psionics.field.Field;
import io.vavr.control.Option;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One field that differs between two scenes. Joining and leaving show as the field {@link #PRESENT}.
 *
 * <pre>{@code Option<Integer> hp = change.after(SagaFields.HP);}</pre>
 */
public sealed interface Change permits FieldChange {
    /** The field that is true while a creature is in the scene. */
    String PRESENT = "present";

    /** Lists the differences between two scenes of one system, effects aside. */
    static <S extends Sheet<S>> List<Change> between(Scene<S> before, Scene<S> after) {
        return List.copyOf(SceneChanges.all(before, after).fields());
    }

    String who();

    String field();

    /** Returns the earlier value as plain data. */
    @Nullable
    Object before();

    /** Returns the earlier value in the field's own type, if this is a change of that field. */
    <T> Option<T> before(Field<?, T> wanted);

    /** Returns the later value as plain data. */
    @Nullable
    Object after();

    /** Returns the later value in the field's own type, if this is a change of that field. */
    <T> Option<T> after(Field<?, T> wanted);
}
