package io.github.psionics.testkit;

import io.github.psionics.Named;
import io.github.psionics.PsionicSystem;
import io.github.psionics.Rulebook;
import io.github.psionics.Sheet;
import io.github.psionics.plain.Names;
import io.github.psionics.rule.ActionType;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Ruling;
import io.github.psionics.text.Citation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** What can be checked of a rulebook without playing. */
final class Declarations {
    private Declarations() {}

    static <S extends Sheet<S>> List<String> faults(PsionicSystem<S> system) {
        Rulebook<S> rules = system.rulebook();
        List<String> faults = new ArrayList<>();
        if (!rules.id().equals(system.id())) {
            faults.add("the rulebook of " + system.id() + " has another id");
        }
        for (List<? extends Named> named : List.of(rules.fields(), rules.powers(), rules.effects(), rules.rulings())) {
            faults.addAll(repeated(named));
        }
        for (ActionType<S> action : rules.ownActions()) {
            faults.addAll(repeated(action.params()));
            faults.addAll(uncited(action, action.citation(), action.summary()));
            action.rulings().stream()
                    .filter(ruling -> !rules.rulings().contains(ruling))
                    .forEach(ruling -> faults.add("the rulebook lacks the ruling " + ruling + " of " + action));
        }
        for (Power<S> power : rules.powers()) {
            faults.addAll(uncited(power, power.citation(), power.summary()));
            if (power instanceof Power.Activated && power.uses().isEmpty()) {
                faults.add("the power " + power.id() + " has no use");
            }
        }
        for (Ruling<?> ruling : rules.rulings()) {
            faults.addAll(uncited(ruling, ruling.citation(), ruling.reason()));
            if (ruling.values().size() < 2) {
                faults.add("the ruling " + ruling + " has fewer than two values");
            }
        }
        return faults;
    }

    private static List<String> uncited(Named named, Citation citation, String words) {
        return Stream.of(citation.heading(), citation.source().title(), words).anyMatch(String::isBlank)
                ? List.of(named.id() + " lacks a citation or a description")
                : List.of();
    }

    private static List<String> repeated(List<? extends Named> all) {
        Set<String> seen = new HashSet<>();
        return all.stream()
                .map(Named::id)
                .filter(id -> !seen.add(Names.fold(id)))
                .map(id -> id + " is declared twice")
                .toList();
    }
}
