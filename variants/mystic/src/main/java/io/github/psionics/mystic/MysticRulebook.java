package io.github.psionics.mystic;

import static io.github.psionics.mystic.mechanic.Headings.SKILL;

import io.github.psionics.Rulebook;
import io.github.psionics.mystic.mechanic.AbilityTable;
import io.github.psionics.mystic.mechanic.Lockouts;
import io.github.psionics.rule.Power;
import io.github.psionics.rule.Setting;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Puts the rulebook together, apart from {@link Mystic} so that discovery loads none of it. */
final class MysticRulebook {
    private static final Rulebook<MysticSheet> WITHOUT_ABILITIES = Rulebook.<MysticSheet>builder()
            .id(Mystic.SOURCE.id())
            .summary("One skill opens a table of abilities. They cost nothing, but a low d20 locks them.")
            .source(Mystic.SOURCE)
            .blank(MysticSheet.BLANK)
            .sheetFields(MysticFields.ALL)
            .otherActions(List.of(
                    StopConcentrating.ACTION,
                    TriggeringEvent.ACTION,
                    Training.RANK,
                    Training.RESISTANCE,
                    NewDay.ACTION))
            .effects(MysticEffects.ALL)
            .addRests(Lockouts.REST)
            .psion(MysticSheet.of(Traits.builder().ranks(3).will(3).toughness(1).build())
                    .knowing(Abilities.TELEPATHY, Abilities.LEVITATION, Abilities.MIND_BLAST))
            .opponent(MysticSheet.of(Traits.builder().will(2).toughness(3).build()))
            .rulings(MysticRulings.ALL)
            .addAllReadings(Lockouts.READINGS)
            .addReadings(
                    AbilityTable.READING,
                    SKILL.reading(
                            "reading.round",
                            "A round lasts 6 seconds.",
                            "The page gives a round no length, so the library's usual one stands."))
            .hostRules(new MysticHost())
            .build();

    static final Rulebook<MysticSheet> RULES = withTable(WITHOUT_ABILITIES, new AbilityTable(Abilities.STANDARD));

    private MysticRulebook() {}

    /** Makes a power of each ability, in place of those of the last table. A house's own powers stay. */
    static Rulebook<MysticSheet> withTable(Rulebook<MysticSheet> rules, AbilityTable table) {
        Map<String, Power<MysticSheet>> powers = new LinkedHashMap<>();
        for (Ability ability : table.entries()) {
            powers.put(
                    ability.id(), new Power.Activated<>(ability.id(), SKILL, ability.summary(), List.of(Use.ACTION)));
        }
        rules.powers().stream().filter(Use::isHousePower).forEach(power -> powers.put(power.id(), power));
        Setting<MysticSheet, AbilityTable> setting =
                new Setting<>(AbilityTable.SETTING, table, MysticRulebook::withTable);
        return rules.toBuilder()
                .powers(powers.values())
                .settings(List.of(setting))
                .build();
    }
}
