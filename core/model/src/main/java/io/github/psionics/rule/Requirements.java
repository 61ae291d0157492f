package io.github.psionics.rule;

import io.github.psionics.Sheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** All that one action or power requires, checked and paid together. */
final class Requirements<S extends Sheet<S>> {
    /** Those that the library refuses for. */
    private final Requirement<S>[] enforced;

    /** All of them, with each cost raised by the earlier ones from its pool. */
    private final List<Requirement<S>> cumulative = new ArrayList<>();

    private final List<Pool.Price<S>> prices = new ArrayList<>();

    @SuppressWarnings({"unchecked", "rawtypes"}) // The array holds only what the list did.
    Requirements(List<Requirement<S>> all) {
        this.enforced = all.stream().filter(each -> each.refusal != null).toArray(Requirement[]::new);
        for (Requirement<S> each : all) {
            cumulative.add(each.price == null ? each : each.price.after(prices));
            if (each.price != null) {
                prices.add(each.price);
            }
        }
    }

    boolean canRefuse() {
        return enforced.length > 0;
    }

    boolean areFree() {
        return prices.isEmpty();
    }

    /** Checks and pays each in turn, and returns the first refusal, which undoes what was paid. */
    @Nullable
    Refusal checkAndPay(Creature<S> creature) {
        for (Requirement<S> each : enforced) {
            if (!each.isMetBy(creature.sheet())) {
                return Objects.requireNonNull(each.refusal).apply(creature);
            }
            if (each.price != null) {
                each.price.takeFrom(creature);
            }
        }
        return null;
    }

    /** Tells whether {@link #checkAndPay} would go through. */
    boolean allow(S sheet) {
        for (Requirement<S> each : cumulative) {
            if (each.refusal != null && !each.isMetBy(sheet)) {
                return false;
            }
        }
        return true;
    }

    void pay(Creature<S> creature) {
        for (Pool.Price<S> price : prices) {
            price.takeFrom(creature);
        }
    }

    S grantTo(S sheet) {
        S able = sheet;
        for (Requirement<S> each : cumulative) {
            able = each.grantTo(able);
        }
        return able;
    }

    String costInWords() {
        return areFree() ? "nothing" : prices.stream().map(Pool.Price::toString).collect(Collectors.joining(" and "));
    }
}
