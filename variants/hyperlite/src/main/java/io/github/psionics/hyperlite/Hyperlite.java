package io.github.psionics.hyperlite;

import io.github.psionics.Rulebook;
import io.github.psionics.hyperlite.mechanics.Attempt;
import io.github.psionics.hyperlite.mechanics.HyperliteHost;
import io.github.psionics.hyperlite.mechanics.Wounds;
import io.github.psionics.text.Source;

/** The common ground of Quick Powers, the Guardians and the Institute. Each system has a package of its own. */
public final class Hyperlite {
    public static final Source SOURCE = new Source("hyperlite", "Hyperlite: Psionics");

    private Hyperlite() {}

    /** Starts the rules of one system with everything that the three share. */
    public static Rulebook.Builder<HyperliteSheet> rulebook(String id, String summary) {
        return Rulebook.<HyperliteSheet>builder()
                .id(id)
                .summary(summary)
                .source(SOURCE)
                .blank(HyperliteSheet.BLANK)
                .sheetFields(HyperliteFields.ALL)
                .addOtherActions(Endurance.RECOVER)
                .addRulings(HyperliteRulings.SELF_TEST, HyperliteRulings.OPPOSED_TIE, HyperliteRulings.OVERSPEND)
                .addAllReadings(Attempt.READINGS)
                .addAllReadings(Wounds.READINGS)
                .hostRules(new HyperliteHost(Wounds.ELSEWHERE));
    }
}
