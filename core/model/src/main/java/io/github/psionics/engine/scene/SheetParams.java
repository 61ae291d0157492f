package io.github.psionics.engine.scene;

import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.field.Patch;
import io.github.psionics.field.Shape;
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
        public Patch<?> read(@Nullable Object data, Rulebook<?> rules) {
            return readFor(data, rules);
        }

        private static <S extends Sheet<S>> Patch<S> readFor(@Nullable Object data, Rulebook<S> rules) {
            return Patch.read(data, rules.fields(), rules);
        }

        @Override
        public Object write(Patch<?> value, Rulebook<?> rules) {
            return value.write(rules);
        }

        @Override
        public Patch<?> resolve(Patch<?> value, Rulebook<?> rules) {
            return value.resolve(rules);
        }

        @Override
        public Shape shape(Rulebook<?> rules) {
            return rules.sheetKind().shape(rules);
        }
    }

    private static final class WholeSheet implements Kind<Object> {
        @Override
        public Object read(@Nullable Object data, Rulebook<?> rules) {
            return rules.sheetKind().read(data, rules);
        }

        @Override
        @SuppressWarnings("unchecked") // Host.enter takes only the sheet of the action's own system.
        public @Nullable Object write(Object value, Rulebook<?> rules) {
            return ((Kind<Object>) rules.sheetKind()).write(value, rules);
        }

        @Override
        public Shape shape(Rulebook<?> rules) {
            return rules.sheetKind().shape(rules);
        }
    }
}
