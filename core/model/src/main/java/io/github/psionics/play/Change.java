package io.github.psionics.play;

import io.github.psionics.Rulebook;
import io.github.psionics.Scene;
import io.github.psionics.Sheet;
import io.github.psionics.field.Field;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One field that differs between two scenes. Joining and leaving show as the field {@link #PRESENT}.
 *
 * <pre>{@code Option<Integer> hp = change.after(SagaFields.HP);}</pre>
 */
public final class Change {
    /** The field that is true while a creature is in the scene. */
    public static final String PRESENT = "present";

    private final String who;
    private final String field;
    private final Value before;
    private final Value after;
    private final boolean worthTelling;

    private record Value(@Nullable Object typed, @Nullable Object plain) {}

    /** Creates a change from plain data alone, to compare with one that play gave. */
    public Change(String who, String field, @Nullable Object before, @Nullable Object after) {
        this(new Value(null, before), new Value(null, after), who, field, false);
    }

    private Change(Value before, Value after, String who, String field, boolean worthTelling) {
        this.worthTelling = worthTelling;
        this.who = who;
        this.field = field;
        this.before = before;
        this.after = after;
    }

    /** Lists the differences between two scenes of one system, effects aside. */
    public static <S extends Sheet<S>> List<Change> between(Scene<S> before, Scene<S> after) {
        return between(before, after, who -> true, sheet -> sheet, field -> true);
    }

    /** Lists the differences in some fields of some creatures' sheets, as those are seen. */
    static <S extends Sheet<S>> List<Change> between(
            Scene<S> before,
            Scene<S> after,
            Predicate<String> shown,
            Function<S, S> seen,
            Predicate<Field<S, ?>> wanted) {
        List<Change> changes = new ArrayList<>();
        Rulebook<S> rules = after.rulebook();
        for (String who : before.names()) {
            if (!shown.test(who)) {
                continue;
            }
            if (!after.has(who)) {
                changes.add(new Change(who, PRESENT, true, false));
            } else if (!Objects.equals(before.sheet(who), after.sheet(who))) {
                S was = seen.apply(before.sheet(who));
                S now = seen.apply(after.sheet(who));
                for (Field<S, ?> field : Field.differing(was, now, rules.sheetFields(), wanted)) {
                    changes.add(new Change(
                            valueOf(field, was, rules),
                            valueOf(field, now, rules),
                            who,
                            field.id(),
                            isWorthTelling(field)));
                }
            }
        }
        for (String who : after.names()) {
            if (!before.has(who) && shown.test(who)) {
                changes.add(new Change(who, PRESENT, false, true));
            }
        }
        return List.copyOf(changes);
    }

    private static <S, T> Value valueOf(Field<S, T> field, S sheet, Rulebook<?> rules) {
        T typed = field.get(sheet);
        return new Value(typed, field.kind().write(typed, rules));
    }

    /** Tells whether a field is neither book-keeping nor worked out from the others. */
    static boolean isWorthTelling(Field<?, ?> field) {
        return !field.isReadOnly() && !field.isBookkeeping();
    }

    boolean isWorthTelling() {
        return worthTelling;
    }

    public String who() {
        return who;
    }

    public String field() {
        return field;
    }

    /** Returns the earlier value as plain data. */
    public @Nullable Object before() {
        return before.plain;
    }

    /** Returns the earlier value in the field's own type, if this is a change of that field. */
    public <T> Option<T> before(Field<?, T> wanted) {
        return typed(before, wanted);
    }

    /** Returns the later value as plain data. */
    public @Nullable Object after() {
        return after.plain;
    }

    /** Returns the later value in the field's own type, if this is a change of that field. */
    public <T> Option<T> after(Field<?, T> wanted) {
        return typed(after, wanted);
    }

    @SuppressWarnings("unchecked") // The value was read through the field of that name.
    private <T> Option<T> typed(Value value, Field<?, T> wanted) {
        return value.typed != null && wanted.id().equals(field) ? Option.some((T) value.typed) : Option.none();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Change change
                && who.equals(change.who)
                && field.equals(change.field)
                && Objects.equals(before(), change.before())
                && Objects.equals(after(), change.after());
    }

    @Override
    public int hashCode() {
        return Objects.hash(who, field, before(), after());
    }

    @Override
    public String toString() {
        return who + "." + field + " " + before() + " -> " + after();
    }
}
