package io.github.psionics.rule;

import io.github.psionics.Sheet;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** All that one action or power requires, checked and paid together. */
final class Requirements<S extends Sheet<S>> {
    /** All of them, with each cost raised by the earlier ones from its pool. */
    private final List<Requirement<S>> cumulative = new ArrayList<>();

    /** Those of them that the library refuses for. */
    private final Requirement<S>[] enforced;

    private final Pool.Price<S>[] prices;

    @SuppressWarnings({"unchecked", "rawtypes"}) // The arrays hold only what the list did.
    Requirements(List<Requirement<S>> all) {
        List<Pool.Price<S>> earlier = new ArrayList<>();
        for (Requirement<S> each : all) {
            cumulative.add(each.price == null ? each : each.price.after(earlier));
            if (each.price != null) {
                earlier.add(each.price);
            }
        }
        this.enforced = cumulative.stream().filter(each -> each.refusal != null).toArray(Requirement[]::new);
        this.prices = earlier.toArray(Pool.Price[]::new);
    }

    boolean canRefuse() {
        return enforced.length > 0;
    }

    boolean areFree() {
        return prices.length == 0;
    }

    /** Returns the refusal of the first that is not met or, if all are, pays the costs among them. */
    @Nullable
    Refusal checkAndPay(Creature<S> creature) {
        Requirement<S> unmet = firstUnmet(creature.sheet());
        if (unmet != null) {
            return Objects.requireNonNull(unmet.refusal).apply(creature);
        }
        pay(creature);
        return null;
    }

    boolean allow(S sheet) {
        return firstUnmet(sheet) == null;
    }

    private @Nullable Requirement<S> firstUnmet(S sheet) {
        for (Requirement<S> each : enforced) {
            if (!each.isMetBy(sheet)) {
                return each;
            }
        }
        return null;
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
        return areFree()
                ? "nothing"
                : Stream.of(prices).map(Pool.Price::toString).collect(Collectors.joining(" and "));
    }
}
