package io.github.psionics.mystic;

import io.github.psionics.Rulebook;
import java.util.List;

/** Puts the rulebook together, apart from {@link Mystic} so that discovery loads none of it. */
final class MysticRulebook {
    static final Rulebook<MysticSheet> RULES = AbilityTable.install(
            Rulebook.<MysticSheet>builder()
                    .id(Mystic.SOURCE.id())
                    .summary("One skill opens a table of abilities. They cost nothing, but a low d20 locks them.")
                    .source(Mystic.SOURCE)
                    .blank(MysticSheet.BLANK)
                    .sheetFields(MysticFields.ALL)
                    .otherActions(List.of(
                            Concentration.STOP,
                            TriggeringEvent.ACTION,
                            Training.RANK,
                            Training.RESISTANCE,
                            NewDay.ACTION))
                    .effects(MysticEffects.ALL)
                    .addRests(Lockouts.REST)
                    .psion(MysticSheet.of(Traits.builder()
                                    .ranks(3)
                                    .will(3)
                                    .toughness(1)
                                    .build())
                            .knowing(Abilities.TELEPATHY, Abilities.LEVITATION, Abilities.MIND_BLAST))
                    .opponent(
                            MysticSheet.of(Traits.builder().will(2).toughness(3).build()))
                    .rulings(MysticRulings.ALL)
                    .addAllReadings(Lockouts.READINGS)
                    .addReadings(
                            AbilityTable.READING,
                            Mystic.SKILL.reading(
                                    "reading.round",
                                    "A round lasts 6 seconds.",
                                    "The page gives a round no length, so the library's usual one stands."))
                    .hostRules(new MysticHost())
                    .build(),
            Abilities.STANDARD);

    private MysticRulebook() {}
}
