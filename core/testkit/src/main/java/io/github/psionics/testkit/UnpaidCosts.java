package io.github.psionics.testkit;

import io.github.psionics.Result;
import io.github.psionics.Sheet;
import io.github.psionics.play.Cost;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Finds the costs that an action reports and that no game ever takes off a sheet. */
final class UnpaidCosts {
    // The host keeps the action economy, so no sheet shows such a cost.
    private static final Pattern TIME = Pattern.compile("(?i)(.*\\W)?(action|turn|round|minute|hour)s?");

    private final Set<String> reported = new TreeSet<>();
    private final Set<String> paid = new HashSet<>();

    /** One game proves nothing, because an action may win back what it spent. */
    <S extends Sheet<S>> void observe(Result<S> result) {
        for (Cost cost : result.costs()) {
            if (cost.amount() > 0 && !TIME.matcher(cost.resource()).matches()) {
                String name = cost.resource() + " for " + result.action().type().id();
                reported.add(name);
                if (isTaken(cost, result)) {
                    paid.add(name);
                }
            }
        }
    }

    List<String> list() {
        return reported.stream().filter(name -> !paid.contains(name)).toList();
    }

    /** A resource that is named after a field must change that field, and any other must change the sheet. */
    private static <S extends Sheet<S>> boolean isTaken(Cost cost, Result<S> result) {
        S before = result.before().sheet(cost.who());
        S after = result.sheet(cost.who());
        return result.before().rulebook().sheetFields().stream()
                .filter(field -> field.id().equalsIgnoreCase(cost.resource()))
                .findFirst()
                .map(field -> !field.get(before).equals(field.get(after)))
                .orElseGet(() -> !before.equals(after));
    }
}
