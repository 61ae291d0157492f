package io.github.psionics.palladium.mechanics;

import io.github.psionics.palladium.Palladium;
import io.github.psionics.text.Citation;

/** The four parts of the published text. */
public final class Headings {
    public static final Citation CASTING = Palladium.SOURCE.heading("Psionics");
    public static final Citation LEVELS = Palladium.SOURCE.heading("Psionic Power Level");
    public static final Citation D20_PLUS = Palladium.SOURCE.heading("A Note on D20+ spells and boosting");
    public static final Citation REGAINING = Palladium.SOURCE.heading("Regaining Damage and Psi Points");

    private Headings() {}
}
