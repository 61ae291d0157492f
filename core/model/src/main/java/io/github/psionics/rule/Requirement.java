package io.github.psionics.rule;

import io.github.psionics.Sheet;
import io.github.psionics.field.Field;
import io.github.psionics.field.KnownPowers;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Something that a creature needs before it can use an action or a power: a known power, a skill, or points to spend.
 * The library checks an action's requirements in order, refuses at the first that fails, pays the costs among them,
 * and only then runs the rule. {@link Pool#cost} and {@link #knowing} make the usual ones.
 */
public final class Requirement<S extends Sheet<S>> {
    /** Null where the rule does its own refusing. */
    final @Nullable Function<Creature<S>, Refusal> refusal;

    /** Null if it spends nothing. */
    final Pool.@Nullable Price<S> price;

    private final Predicate<S> met;
    private final UnaryOperator<S> grant;

    Requirement(
            Predicate<S> met,
            UnaryOperator<S> grant,
            @Nullable Function<Creature<S>, Refusal> refusal,
            Pool.@Nullable Price<S> price) {
        this.met = met;
        this.grant = grant;
        this.refusal = refusal;
        this.price = price;
    }

    /**
     * Returns a requirement that spends nothing.
     *
     * @param grant changes a sheet so that it meets the requirement, for a question that assumes that it does
     * @param unmet the refusal, whose {@code {1}} onward are the arguments
     */
    public static <S extends Sheet<S>> Requirement<S> of(
            Predicate<S> met, UnaryOperator<S> grant, Clause unmet, Object... arguments) {
        return new Requirement<>(met, grant, creature -> creature.refuse(unmet, arguments), null);
    }

    /** Returns the requirement that a field lists this power. {@code {1}} of the refusal is the power. */
    public static <S extends Sheet<S>> Requirement<S> knowing(
            Field<S, KnownPowers> field, String power, Clause unknown) {
        return of(
                sheet -> field.get(sheet).has(power),
                sheet -> field.set(sheet, field.get(sheet).plus(power)),
                unknown,
                Message.word(power));
    }

    /**
     * Returns a requirement for which the library refuses no one, because the rule does its own refusing. A sheet meets
     * it if granting it changes nothing.
     */
    public static <S extends Sheet<S>> Requirement<S> assuming(UnaryOperator<S> grant) {
        return new Requirement<>(sheet -> grant.apply(sheet).equals(sheet), grant, null, null);
    }

    public boolean isMetBy(S sheet) {
        return met.test(sheet);
    }

    /** Returns the sheet, changed as little as it takes to meet this requirement. */
    public S grantTo(S sheet) {
        return met.test(sheet) ? sheet : grant.apply(sheet);
    }
}
