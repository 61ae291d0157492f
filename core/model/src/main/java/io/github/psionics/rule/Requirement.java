package io.github.psionics.rule;

import io.github.psionics.Sheet;
import io.github.psionics.field.Field;
import io.github.psionics.field.KnownPowers;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Message;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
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
    private final @Nullable Predicate<S> met;
    private final UnaryOperator<S> grant;
    private final Function<Creature<S>, Refusal> refusal;
    private final Consumer<Creature<S>> payment;
    private final String cost;

    Requirement(
            @Nullable Predicate<S> met,
            UnaryOperator<S> grant,
            Function<Creature<S>, Refusal> refusal,
            Consumer<Creature<S>> payment,
            String cost) {
        this.met = met;
        this.grant = grant;
        this.refusal = refusal;
        this.payment = payment;
        this.cost = cost;
    }

    /**
     * Returns a requirement that spends nothing.
     *
     * @param grant changes a sheet so that it meets the requirement, for a question that assumes that it does
     * @param unmet the refusal, whose {@code {1}} onward are the arguments
     */
    public static <S extends Sheet<S>> Requirement<S> of(
            Predicate<S> met, UnaryOperator<S> grant, Clause unmet, Object... arguments) {
        return new Requirement<>(
                met,
                sheet -> met.test(sheet) ? sheet : grant.apply(sheet),
                creature -> creature.refuse(unmet, arguments),
                creature -> {},
                "");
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

    /** Returns a requirement that is never checked, only granted, for a rule that does its own refusing. */
    public static <S extends Sheet<S>> Requirement<S> assuming(UnaryOperator<S> grant) {
        return new Requirement<>(
                null,
                grant,
                creature -> {
                    throw new IllegalStateException("an assumption is always met");
                },
                creature -> {},
                "");
    }

    public boolean isMetBy(S sheet) {
        return met == null || met.test(sheet);
    }

    boolean canRefuse() {
        return met != null;
    }

    /** Returns the sheet, changed as little as it takes to meet this requirement. */
    public S grantTo(S sheet) {
        return grant.apply(sheet);
    }

    /** Checks and pays each in turn, so that two costs from one pool add up. A refusal undoes what was paid. */
    static <S extends Sheet<S>> @Nullable Refusal checkAndPay(List<Requirement<S>> requirements, Creature<S> creature) {
        for (int index = 0; index < requirements.size(); index++) {
            Requirement<S> requirement = requirements.get(index);
            if (!requirement.isMetBy(creature.sheet())) {
                return requirement.refusal.apply(creature);
            }
            requirement.payment.accept(creature);
        }
        return null;
    }

    static <S extends Sheet<S>> boolean allMet(List<Requirement<S>> requirements, S sheet) {
        for (int index = 0; index < requirements.size(); index++) {
            if (!requirements.get(index).isMetBy(sheet)) {
                return false;
            }
        }
        return true;
    }

    static <S extends Sheet<S>> void payAll(List<Requirement<S>> requirements, Creature<S> creature) {
        for (int index = 0; index < requirements.size(); index++) {
            requirements.get(index).payment.accept(creature);
        }
    }

    static <S extends Sheet<S>> S grantAll(List<Requirement<S>> requirements, S sheet) {
        S able = sheet;
        for (Requirement<S> requirement : requirements) {
            able = requirement.grantTo(able);
        }
        return able;
    }

    static String costInWords(List<? extends Requirement<?>> requirements) {
        List<String> costs = new ArrayList<>();
        for (Requirement<?> requirement : requirements) {
            if (!requirement.cost.isEmpty()) {
                costs.add(requirement.cost);
            }
        }
        return costs.isEmpty() ? "nothing" : String.join(" and ", costs);
    }
}
