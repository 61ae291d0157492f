package io.github.psionics.voidpirates;

import io.github.psionics.Rulebook;
import java.util.List;

/** Puts the rulebook together, apart from {@link VoidPirates} so that discovery loads none of it. */
final class Standard {
    static final Rulebook<PirateSheet> RULES = Rulebook.<PirateSheet>builder()
            .id(VoidPirates.SOURCE.id())
            .summary("Ten ranked talents on a 3d6 Action Roll, with partial successes, fumbles and Strain.")
            .source(VoidPirates.SOURCE)
            .blank(PirateSheet.BLANK)
            .sheetFields(PirateFields.ALL)
            .powers(List.of(
                    Telepathy.POWER,
                    Clairsentience.POWER,
                    Telekinesis.POWER,
                    MetabolismControl.POWER,
                    Levitation.POWER,
                    Empathy.POWER,
                    Psychometry.POWER,
                    Precognition.POWER,
                    EnergyManipulation.POWER,
                    MindShield.POWER,
                    Precognition.FORESIGHT))
            .otherActions(List.of(
                    Bonuses.ACTION,
                    Levitation.LAND,
                    Awakening.ACTION,
                    Advancement.LEARN,
                    Advancement.RAISE_RANK,
                    Advancement.RAISE_PSI))
            .effects(PirateEffects.ALL)
            .rulings(PirateRulings.ALL)
            .readings(ActionRoll.READINGS)
            .hostRules(new PirateHost())
            .build();

    private Standard() {}
}
