package io.github.psionics.hyperlite;

import io.github.psionics.Rulebook;
import io.github.psionics.text.Citation;
import io.github.psionics.text.Clause;
import io.github.psionics.text.Source;

/** The common ground of Quick Powers, the Guardians and the Institute. Each system has a package of its own. */
public final class Hyperlite {
    /** The published text. */
    public static final Source SOURCE = new Source("hyperlite", "Hyperlite: Psionics");

    // The one passage on costs and exhaustion, which all three systems borrow.
    static final Citation USING = SOURCE.heading("Using Institute Abilities");

    private Hyperlite() {}

    /** Returns the purpose of a roll that the text calls for without naming its dice. */
    public static Clause twoDiceTest(Citation citation, String key, String purpose) {
        return citation.reading(
                key,
                purpose,
                "The text calls for the roll and leaves its dice to the core rules; 2D is the chapter's usual roll.");
    }

    /** Starts the rules of one system with everything that the three share. */
    public static Rulebook.Builder<HyperliteSheet> rulebook(String id, String summary) {
        return Rulebook.<HyperliteSheet>builder()
                .id(id)
                .summary(summary)
                .source(SOURCE)
                .blank(HyperliteSheet.BLANK)
                .sheetFields(HyperliteFields.SHARED)
                .addOtherActions(Endurance.RECOVER)
                .addRulings(HyperliteRulings.SELF_TEST, HyperliteRulings.OPPOSED_TIE, HyperliteRulings.OVERSPEND)
                .addAllReadings(Use.READINGS)
                .addAllReadings(Endurance.READINGS)
                .addReadings(Strikes.SHARING)
                .hostRules(new HyperliteHost());
    }
}
