package io.github.psionics.mystic;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Named;
import io.github.psionics.Rulebook;
import io.github.psionics.field.Field;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Setting;
import io.github.psionics.text.Clause;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The host's abilities, kept in a rulebook as its setting {@code abilities} and as its powers. */
final class AbilityTable {
    static final Clause READING = Mystic.SKILL.reading(
            "reading.table",
            "The table of abilities is the host's, given as the setting \"abilities\". The default one is this library's own, and holds nothing that foretells.",
            "The text refers to a list that it does not print, and rules out seeing the future.");

    private static final Clause ROLLED = Mystic.SKILL.reading(
            "table.roll",
            "a new ability from the table, on which one already held is rolled again",
            "The text calls for a roll on a table that it does not print, so the die and the entries are the host's or this library's.");
    private static final Clause GAINED = Mystic.SKILL.text("table.gained", "{0} gains {1}.");

    private static final Kind<Ability> ENTRY = Kind.struct(
            Ability.of("", Save.NONE, Span.TIMED),
            List.of(
                    Field.<Ability, String>of("id", "Its name.", Kind.text(), Ability::id, Ability::withId)
                            .required(),
                    Field.of(
                            "save",
                            "The saving throw against it; none if omitted.",
                            Kind.oneOf(Save.class),
                            Ability::save,
                            Ability::withSave),
                    Field.of(
                            "duration",
                            "How long a use lasts; timed if omitted.",
                            Kind.oneOf(Span.class),
                            Ability::duration,
                            Ability::withDuration),
                    Field.of(
                            "seconds",
                            "The length of a timed use; 600 if omitted.",
                            Kind.whole(1, Integer.MAX_VALUE),
                            Ability::seconds,
                            Ability::withSeconds),
                    Field.of("summary", "What it does.", Kind.text(), Ability::summary, Ability::withSummary)));

    private static final Param<AbilityTable> SETTING = Param.of(
            "abilities",
            "The abilities that exist, in the order of the die that is rolled for a new one. It must hold telepathy.",
            ENTRY.list().as(AbilityTable::new, table -> table.entries));

    private final List<Ability> entries;
    private final Map<String, Ability> byId = new HashMap<>();

    private AbilityTable(List<Ability> abilities) {
        entries = List.copyOf(abilities);
        Limits.require(entries.size(), Limits.ITEMS, "abilities in a table");
        for (Ability ability : entries) {
            // Whatever is installed must be fit for a saved game.
            Limits.require(ability.id().length(), Limits.NAME, "characters in an ability's id");
            Limits.require(ability.summary().length(), Limits.NAME, "characters in an ability's summary");
            if (ability.id().isEmpty()) {
                throw new BadInputException("an ability's id cannot be blank");
            }
            if (byId.put(ability.id(), ability) != null) {
                throw new BadInputException("the ability \"" + ability.id() + "\" is listed twice");
            }
        }
        if (!byId.containsKey(Abilities.TELEPATHY.id())) {
            throw new BadInputException("the table of abilities must hold \"telepathy\", which the first rank gives");
        }
    }

    static Rulebook<MysticSheet> install(Rulebook<MysticSheet> rules, List<Ability> abilities) {
        return install(rules, new AbilityTable(abilities));
    }

    private static Rulebook<MysticSheet> install(Rulebook<MysticSheet> rules, AbilityTable table) {
        List<Power<MysticSheet>> powers = new ArrayList<>();
        for (Ability ability : table.entries) {
            powers.add(new Power.Activated<>(ability.id(), Mystic.SKILL, ability.summary(), List.of(Use.ACTION)));
        }
        return rules.toBuilder()
                .powers(powers)
                .settings(List.of(new Setting<MysticSheet, AbilityTable>(SETTING, table, AbilityTable::install)))
                .build();
    }

    static AbilityTable of(Rulebook<MysticSheet> rules) {
        for (Setting<MysticSheet, ?> setting : rules.settings()) {
            if (setting.value() instanceof AbilityTable table) {
                return table;
            }
        }
        throw new BadInputException(rules.id() + " has no setting \"abilities\"");
    }

    Ability get(String id) {
        Ability exact = byId.get(id);
        return exact != null ? exact : Named.pick("ability", id, entries);
    }

    boolean hasNewFor(MysticSheet sheet) {
        for (Ability ability : entries) {
            if (!sheet.has(ability)) {
                return true;
            }
        }
        return false;
    }

    /** Rolls until the table gives something new. There must be something: see {@link #hasNewFor}. */
    Ability rollNewFor(Creature<MysticSheet> psion) {
        MysticSheet sheet = psion.sheet();
        return entries.get(psion.rollUntil(entries.size(), face -> !sheet.has(entries.get(face - 1)), ROLLED) - 1);
    }

    static void grant(Creature<MysticSheet> psion, Ability ability) {
        psion.set(psion.sheet().knowing(ability));
        psion.note(GAINED, ability.id());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof AbilityTable table && entries.equals(table.entries);
    }

    @Override
    public int hashCode() {
        return entries.hashCode();
    }
}
