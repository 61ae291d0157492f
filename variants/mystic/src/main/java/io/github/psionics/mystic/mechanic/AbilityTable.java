package io.github.psionics.mystic.mechanic;

import static io.github.psionics.mystic.mechanic.Headings.SKILL;

import io.github.psionics.BadInputException;
import io.github.psionics.Limits;
import io.github.psionics.Named;
import io.github.psionics.Rulebook;
import io.github.psionics.field.Fields;
import io.github.psionics.field.Kind;
import io.github.psionics.field.Param;
import io.github.psionics.mystic.Abilities;
import io.github.psionics.mystic.Ability;
import io.github.psionics.mystic.MysticFields;
import io.github.psionics.mystic.MysticSheet;
import io.github.psionics.mystic.Save;
import io.github.psionics.mystic.Span;
import io.github.psionics.rule.Creature;
import io.github.psionics.rule.Setting;
import io.github.psionics.text.Clause;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The host's abilities, which a rulebook keeps as its setting {@code abilities}. */
public record AbilityTable(List<Ability> entries) {
    public static final Clause READING = SKILL.reading(
            "reading.table",
            "The table of abilities is the host's, given as the setting \"abilities\". The default one is this library's own, and holds nothing that foretells.",
            "The text refers to a list that it does not print, and rules out seeing the future.");

    private static final Clause ROLLED = SKILL.reading(
            "table.roll",
            "a new ability from the table, on which one already held is rolled again",
            "The text calls for a roll on a table that it does not print, so the die and the entries are the host's or this library's.");
    private static final Clause GAINED = SKILL.text("table.gained", "{0} gains {1}.");

    public static final Param<AbilityTable> SETTING = Param.of(
            "abilities",
            "The abilities that exist, in the order of the die that is rolled for a new one. It must hold telepathy.",
            entry().list().as(AbilityTable::new, AbilityTable::entries));

    public AbilityTable {
        entries = List.copyOf(entries);
        Limits.require(entries.size(), Limits.ITEMS, "abilities in a table");
        Set<String> ids = new HashSet<>();
        for (Ability ability : entries) {
            // Whatever is installed must be fit for a saved game.
            Limits.require(ability.id().length(), Limits.NAME, "characters in an ability's id");
            Limits.require(ability.summary().length(), Limits.NAME, "characters in an ability's summary");
            if (ability.id().isEmpty()) {
                throw new BadInputException("an ability's id cannot be blank");
            }
            if (!ids.add(ability.id())) {
                throw new BadInputException("the ability \"" + ability.id() + "\" is listed twice");
            }
        }
        if (!ids.contains(Abilities.TELEPATHY.id())) {
            throw new BadInputException("the table of abilities must hold \"telepathy\", which the first rank gives");
        }
    }

    private static Kind<Ability> entry() {
        Fields<Ability> fields = new Fields<>();
        fields.field("id", "Its name.", Kind.text(), Ability::id, Ability::withId)
                .required();
        Kind<Save> saves = Kind.oneOf(Save.class);
        fields.field("save", "The saving throw against it; none if omitted.", saves, Ability::save, Ability::withSave);
        String lasts = "How long a use lasts; timed if omitted.";
        fields.field("duration", lasts, Kind.oneOf(Span.class), Ability::duration, Ability::withDuration);
        String length = "The length of a timed use; 600 if omitted.";
        fields.number("seconds", length, 1, Integer.MAX_VALUE, Ability::seconds, Ability::withSeconds);
        fields.field("summary", "What it does.", Kind.text(), Ability::summary, Ability::withSummary);
        return Kind.struct(Ability.of("", Save.NONE, Span.TIMED), fields.toList());
    }

    public static AbilityTable of(Rulebook<MysticSheet> rules) {
        for (Setting<MysticSheet, ?> setting : rules.settings()) {
            if (setting.value() instanceof AbilityTable table) {
                return table;
            }
        }
        throw new BadInputException(rules.id() + " has no setting \"abilities\"");
    }

    public Ability get(String id) {
        for (Ability ability : entries) {
            if (ability.id().equals(id)) {
                return ability;
            }
        }
        return Named.pick("ability", id, entries);
    }

    public boolean hasNewFor(MysticSheet sheet) {
        for (Ability ability : entries) {
            if (!sheet.has(ability)) {
                return true;
            }
        }
        return false;
    }

    /** Rolls until the table gives something new. There must be something: see {@link #hasNewFor}. */
    public Ability rollNewFor(Creature<MysticSheet> psion) {
        MysticSheet sheet = psion.sheet();
        return entries.get(psion.rollUntil(entries.size(), face -> !sheet.has(entries.get(face - 1)), ROLLED) - 1);
    }

    public static void grant(Creature<MysticSheet> psion, Ability ability) {
        psion.set(psion.sheet().knowing(ability));
        psion.note(GAINED, ability.id());
    }

    /** Returns the sheet with the first rank and the Telepathy that it gives, if it has no rank. */
    public static MysticSheet withFirstRank(MysticSheet sheet) {
        return sheet.traits().ranks() > 0
                ? sheet
                : MysticFields.RANKS.set(sheet, 1).knowing(Abilities.TELEPATHY);
    }
}
