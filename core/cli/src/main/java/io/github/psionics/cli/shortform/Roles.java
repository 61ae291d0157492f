package io.github.psionics.cli.shortform;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Named;
import io.github.psionics.cli.terminal.DataText;
import io.github.psionics.field.Param;
import io.github.psionics.plain.Names;
import io.vavr.control.Option;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Who is who in the short form: the creatures, and which of them act and are aimed at when no one is named. */
final class Roles {
    static final String TARGET = Param.TARGET.id();
    static final String TARGETS = Param.TARGETS.id();

    private final Map<String, List<Assignment>> sheets = new LinkedHashMap<>();
    private final boolean open;
    private final Set<String> entering = new LinkedHashSet<>();
    private final Set<String> named = new HashSet<>();
    private Option<String> lead = Option.none();
    private List<String> marks = List.of();

    /** If {@code open}, any name makes a creature. With a file it does not, so that a mistyped name is an error. */
    Roles(List<String> present, boolean open) {
        present.forEach(name -> sheets.put(name, new ArrayList<>()));
        this.open = open;
    }

    /** Returns every creature, with the words that set its fields. */
    Map<String, List<Assignment>> sheets() {
        return sheets;
    }

    /** Returns who acts by default: whoever acted first, or the only creature of a file. */
    String actor() {
        Option<String> actor = lead.orElse(() -> Names.find(Phrase.ACTOR, sheets.keySet()));
        if (actor.isDefined() || open) {
            return actor.getOrElse(Phrase.ACTOR);
        } else if (sheets.size() != 1) {
            throw unclear(Phrase.ACTOR);
        }
        return sheets.keySet().iterator().next();
    }

    List<String> targetsOf(String actor) {
        List<String> targets = usualTargetsOf(actor);
        if (targets.isEmpty()) {
            throw unclear(TARGET);
        }
        return targets;
    }

    /** Returns who is aimed at by default: whoever was first, or the first actor if they strike back; or no one. */
    List<String> usualTargetsOf(String actor) {
        if (!marks.isEmpty()) {
            boolean strikesBack = Names.has(actor, marks) && !Named.same(actor, actor());
            return strikesBack ? List.of(actor()) : marks;
        }
        if (open || Names.has(TARGET, sheets.keySet())) {
            return List.of(Named.same(actor, TARGET) ? Phrase.ACTOR : TARGET);
        }
        List<String> others = new ArrayList<>(sheets.keySet());
        Names.find(actor, others).forEach(others::remove);
        return others.size() == 1 ? others : List.of();
    }

    private BadInputException unclear(String role) {
        if (sheets.isEmpty()) {
            return new BadInputException(
                    "the file has no creatures; if it holds house rules, name the system and give the file as --house");
        }
        return new BadInputException(
                "say who with " + role + "=NAME; the creatures are: " + DataText.few(List.copyOf(sheets.keySet())));
    }

    void acts(String name) {
        lead = lead.orElse(Option.some(name));
        appears(name);
    }

    void aimedAt(List<String> names) {
        marks = marks.isEmpty() ? names : marks;
        names.forEach(this::appears);
    }

    boolean wouldMake(String name) {
        return open && !Names.has(name, sheets.keySet());
    }

    void enters(String name) {
        entering.add(name);
    }

    void appears(String name) {
        named.add(Names.fold(name));
        if (open && !Names.has(name, entering)) {
            sheet(name);
        }
    }

    /** Returns the longest name that a dotted key starts with, since a name may itself hold dots. */
    Option<String> owner(Assignment word) {
        String key = word.key();
        for (int dot = key.lastIndexOf('.'); dot > 0; dot = key.lastIndexOf('.', dot - 1)) {
            String name = key.substring(0, dot);
            if (Names.has(name, sheets.keySet())) {
                return Option.some(name);
            }
            if (Names.has(name, entering)) {
                throw new BadInputException("give the fields of a creature that enters as sheet.FIELD=VALUE").at(key);
            }
        }
        return Option.none();
    }

    /** Returns whom {@code actor.}, {@code target.} or {@code targets.} stands for, where no one has that name. */
    List<String> playing(String role, String actor, List<String> targets) {
        if (Named.same(role, Phrase.ACTOR)) {
            return List.of(actor.isEmpty() ? actor() : actor);
        }
        List<String> aimed = targets.isEmpty() ? marks : targets;
        return Named.same(role, TARGET) || Named.same(role, TARGETS) ? aimed : List.of();
    }

    /** Returns the words about a creature's sheet, to add to, making the creature if it is new. */
    List<Assignment> sheet(String name) {
        Limits.require(name.length(), Limits.NAME, "characters in a name");
        List<Assignment> words =
                sheets.computeIfAbsent(Names.find(name, sheets.keySet()).getOrElse(name), key -> new ArrayList<>());
        Limits.require(sheets.size(), Limits.CREATURES, "creatures");
        return words;
    }

    boolean isNamedByAStep(String name) {
        return named.contains(Names.fold(name));
    }
}
