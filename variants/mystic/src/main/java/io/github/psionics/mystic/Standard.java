package io.github.psionics.mystic;

import io.github.psionics.Rulebook;
import java.util.List;

/** Puts the rulebook together, apart from {@link Mystic} so that discovery loads none of it. */
final class Standard {
    static final Rulebook<MysticSheet> RULES = AbilityTable.install(
            Rulebook.<MysticSheet>builder()
                    .id(Mystic.SOURCE.id())
                    .summary("One skill opens a table of abilities. They cost nothing, but a low d20 locks them.")
                    .source(Mystic.SOURCE)
                    .blank(MysticSheet.BLANK)
                    .sheetFields(MysticFields.ALL)
                    .otherActions(List.of(
                            StopConcentrating.ACTION,
                            Trigger.ACTION,
                            Training.RANK,
                            Training.RESISTANCE,
                            NewDay.ACTION))
                    .effects(MysticEffects.ALL)
                    .rulings(MysticRulings.ALL)
                    .addAllReadings(Locks.READINGS)
                    .addReadings(
                            AbilityTable.READING,
                            Mystic.SKILL.reading(
                                    "reading.round",
                                    "A round lasts 6 seconds.",
                                    "The page gives a round no length, so the library's usual one stands."))
                    .hostRules(new MysticHost())
                    .build(),
            Abilities.STANDARD);

    private Standard() {}
}
