package io.github.psionics.field;

import io.github.psionics.BadInputException;
import io.github.psionics.Named;
import io.github.psionics.dice.Dice;
import io.github.psionics.plain.Names;
import io.github.psionics.plain.Typed;
import io.vavr.control.Option;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A type of value, with its range and its form as plain data. Plain data is what JSON holds: maps, lists, strings,
 * whole numbers, booleans and null.
 */
public interface Kind<T> {
    /** Returns whole numbers from {@code min} to {@code max}. */
    static Kind<Integer> whole(int min, int max) {
        return new ScalarKinds.Whole<>(min, max, value -> (int) (long) value);
    }

    /** Returns whole numbers too large for an {@code int}, such as seconds. */
    static Kind<Long> large(long min, long max) {
        return new ScalarKinds.Whole<>(min, max, value -> value);
    }

    /** Returns dice, written in their notation, or a fixed number of 0 or more. */
    static Kind<Dice> dice() {
        return new ScalarKinds.DiceOrNumber();
    }

    static Kind<Boolean> flag() {
        return new ScalarKinds.Flag();
    }

    /** Returns the constants of an enum, under the names that {@link Named#idOf} gives. */
    static <E extends Enum<E>> Kind<E> oneOf(Class<E> type) {
        return oneOf(List.of(type.getEnumConstants()));
    }

    /** Returns these values, under the names that {@link Named#idOf} gives. */
    static <T> Kind<T> oneOf(List<T> values) {
        List<T> allowed = Names.indexed(values);
        return new ScalarKinds.OneOf<>("value", rules -> allowed, allowed::contains);
    }

    /** Returns the ids of the powers of whichever rulebook is in use. */
    static Kind<String> power() {
        return power(id -> true);
    }

    /** Returns the ids of those powers of the rulebook in use that pass a test. */
    static Kind<String> power(Predicate<String> allowed) {
        return new ScalarKinds.OneOf<>("power", Vocabulary::powerIds, allowed);
    }

    static Kind<String> text() {
        return new ScalarKinds.Text(false);
    }

    /** Returns the names of creatures. */
    static Kind<String> creature() {
        return ScalarKinds.CREATURE;
    }

    /** Returns records or other immutable values, described field by field and built up from {@code blank}. */
    static <R> Kind<R> struct(R blank, List<Field<R, ?>> fields) {
        return new StructKind<>(blank, fields);
    }

    default Kind<List<T>> list() {
        return new CompositeKinds.ListOf<>(this);
    }

    /** Returns maps from names of this kind, unmodifiable and ordered by name. */
    default <V> Kind<Map<T, V>> mapTo(Kind<V> values) {
        return new CompositeKinds.MapOf<>(this, values);
    }

    /** Returns this kind or nothing. */
    default Kind<Option<T>> optional() {
        return new CompositeKinds.Maybe<>(this);
    }

    /** Returns a kind with this one's plain data and another Java type. {@code from} may throw bad input. */
    default <U> Kind<U> as(Function<T, U> from, Function<U, T> to) {
        return new CompositeKinds.Converted<>(this, from, to);
    }

    /**
     * Reads plain data.
     *
     * @throws BadInputException if it has the wrong type, is out of range or names something unknown
     */
    T read(@Nullable Object data, Vocabulary rules);

    /**
     * Reads what someone typed into a form: {@code 14}, {@code yes}, {@code crush,stun} or {@code telepathy:2}.
     *
     * @throws BadInputException if the text is no value of this kind
     */
    default T parse(String text, Vocabulary rules) {
        return read(new Typed(text), rules);
    }

    /** Returns the value as plain data. */
    @Nullable
    Object write(T value, Vocabulary rules);

    /** Describes the plain data. */
    Shape shape(Vocabulary rules);

    /**
     * Checks what can be checked without a rulebook.
     *
     * @throws BadInputException if the value is out of range
     */
    default T checked(T value) {
        return value;
    }

    /**
     * Checks a value fully, and returns it as it would come back from a saved game: names that were given in another
     * letter case are spelt as the rules spell them.
     *
     * @throws BadInputException if it is out of range or names something that these rules lack
     */
    default T resolve(T value, Vocabulary rules) {
        return read(write(value, rules), rules);
    }
}
