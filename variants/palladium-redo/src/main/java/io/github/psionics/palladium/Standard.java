package io.github.psionics.palladium;

import io.github.psionics.Rulebook;
import java.util.List;

/** Puts the rulebook together, apart from {@link Palladium} so that discovery loads none of it. */
final class Standard {
    static final Rulebook<PalladiumSheet> RULES = Rulebook.<PalladiumSheet>builder()
            .id(Palladium.SOURCE.id())
            .summary(
                    "A spell's level is a die. Casting or negating it costs a roll of that die, paid in health once Psionic Points run out.")
            .source(Palladium.SOURCE)
            .blank(PalladiumSheet.BLANK)
            .sheetFields(PalladiumFields.ALL)
            .powers(List.of(Cast.POWER, Negate.POWER))
            .otherActions(List.of(Recovery.INTERRUPT))
            .effects(Recovery.EFFECTS)
            .rulings(PalladiumRulings.ALL)
            .readings(Recovery.READINGS)
            .hostRules(new PalladiumHost())
            .build();

    private Standard() {}
}
