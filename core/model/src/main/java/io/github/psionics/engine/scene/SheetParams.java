package io.github.psionics.engine.scene;

import io.github.psionics.field.Field;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.field.Patch;
import io.github.psionics.field.Shape;
import io.github.psionics.field.Vocabulary;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The parameters of the host's steps that hold sheets, whose form depends on the system. */
public final class SheetParams {
    /** The fields that {@code set} changes. */
    public static final Param<Patch<?>> FIELDS = Param.of("fields", "The fields to change, by name.", new SomeFields());
    /** The sheet of a creature that enters. */
    public static final Param<Object> SHEET =
            Param.of("sheet", "The sheet; omitted fields take their defaults.", new WholeSheet());

    private SheetParams() {}

    private static final class SomeFields implements Kind<Patch<?>> {
        @Override
        @SuppressWarnings("unchecked") // All the fields of one vocabulary are fields of one sheet.
        public Patch<?> read(@Nullable Object data, Vocabulary rules) {
            return Patch.read(data, (List<Field<Object, ?>>) rules.fields(), rules);
        }

        @Override
        public Object write(Patch<?> value, Vocabulary rules) {
            return value.write(rules);
        }

        @Override
        public Patch<?> resolve(Patch<?> value, Vocabulary rules) {
            return value.resolve(rules);
        }

        @Override
        public Shape shape(Vocabulary rules) {
            return rules.sheetKind().shape(rules);
        }
    }

    private static final class WholeSheet implements Kind<Object> {
        @Override
        public Object read(@Nullable Object data, Vocabulary rules) {
            return rules.sheetKind().read(data, rules);
        }

        @Override
        @SuppressWarnings("unchecked") // Host.enter takes only the sheet of the action's own system.
        public @Nullable Object write(Object value, Vocabulary rules) {
            return ((Kind<Object>) rules.sheetKind()).write(value, rules);
        }

        @Override
        @SuppressWarnings("unchecked") // Host.enter takes only the sheet of the action's own system.
        public Object resolve(Object value, Vocabulary rules) {
            return ((Kind<Object>) rules.sheetKind()).resolve(value, rules);
        }

        @Override
        public Shape shape(Vocabulary rules) {
            return rules.sheetKind().shape(rules);
        }
    }
}
